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
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Font;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;
import deadwater.leds.cards.TitlePicture;

/** The first thing on the panel when no game is in progress. */
public final class TitleScreen extends DescribedScreen {
    private static final int SLIDE_MILLIS = 5_000;

    private final String name;

    /** @param exhibit a kiosk's own title, or empty */
    public TitleScreen(String exhibit) {
        super(new Prompt(Input.ANY, Text.PROMPT_PLAY));
        name = onPanel(exhibit);
        describe(Content.Plain.TITLE, exhibit.isEmpty() ? Text.IDLE_TITLE.get() : exhibit);
    }

    /** The same picture, for long enough to read. */
    public static Slide slide(String exhibit) {
        TitleScreen title = new TitleScreen(exhibit);
        int millis = Math.max(SLIDE_MILLIS, Tempo.LIVELY.millis(Ticker.beatsToShow(title.name, 2 * CardLayout.MODULE)));
        return new Slide(
                millis,
                title.caption(),
                title.content(),
                null,
                (canvas, elapsed, now) -> title.draw(canvas, now, Tempo.LIVELY.beats(elapsed)));
    }

    private static String onPanel(String exhibit) {
        return Font.canWrite(exhibit) ? exhibit : "";
    }

    @Override
    public Destination update(Presses presses, long now) {
        return presses.anyPressed() ? Go.PAST_TITLE : Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        TitlePicture.draw(canvas, name, beat);
    }
}
