package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.leds.cards.TitlePicture;

/** The first thing on the panel when no game is in progress. */
public final class TitleScreen extends DescribedScreen {
    public TitleScreen() {
        super(new Prompt(Input.ANY, Text.PROMPT_PLAY));
        describe(Content.Plain.TITLE, Text.IDLE_TITLE.get());
    }

    @Override
    public Destination update(Presses presses, long now) {
        return presses.anyPressed() ? Go.PAST_TITLE : Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        TitlePicture.draw(canvas, beat);
    }
}
