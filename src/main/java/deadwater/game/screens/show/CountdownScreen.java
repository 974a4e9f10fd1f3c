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
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;

/** Warns a kiosk's visitor, who may only be thinking, that the game is about to start over for the next. */
public final class CountdownScreen extends DescribedScreen {

    private final long endsAt;
    private int seconds = -1;
    private String number = "";

    public CountdownScreen(long endsAt) {
        super(new Prompt(Input.ANY, Text.PROMPT_GO_ON_PLAYING));
        this.endsAt = endsAt;
    }

    @Override
    public Destination update(Presses presses, long now) {
        int left = (int) Math.ceil((endsAt - now) / 1_000.0);
        if (left != seconds) {
            seconds = left;
            number = Integer.toString(left);
            describe(new Content.Notice(Icon.WAIT, number), Text.KIOSK_COUNTDOWN.get());
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        // The seconds that are left take turns with the button that stops them.
        boolean showsButton = seconds % 2 == 0;
        String word = showsButton ? "A" : number;
        if (Card.hasRoomForWords(canvas)) {
            Card.draw(canvas, showsButton ? Icon.PLAY : Icon.WAIT, word, Text.KIOSK_COUNTDOWN_OLED.get(), 0);
        } else {
            Card.line(canvas, word, 0);
        }
    }
}
