package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import java.util.List;

/** Warns a kiosk's visitor, who may only be thinking, that the game is about to start over for the next. */
public final class CountdownScreen implements Screen {

    private static final List<Prompt> PROMPTS = List.of(new Prompt(Input.ANY, Text.PROMPT_GO_ON_PLAYING));

    private final long endsAt;
    private int seconds = -1;
    private Content.Notice notice = new Content.Notice(Icon.WAIT, "");

    public CountdownScreen(long endsAt) {
        this.endsAt = endsAt;
    }

    @Override
    public Destination update(Presses presses, long now) {
        int left = (int) Math.ceil((endsAt - now) / 1_000.0);
        if (left != seconds) {
            seconds = left;
            notice = new Content.Notice(Icon.WAIT, Integer.toString(left));
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        // The seconds that are left take turns with the button that stops them.
        boolean showsButton = seconds % 2 == 0;
        String word = showsButton ? "A" : notice.word();
        if (Card.hasRoomForWords(canvas)) {
            Card.draw(canvas, showsButton ? Icon.PLAY : notice.icon(), word, Text.KIOSK_COUNTDOWN_OLED.get(), 0);
        } else {
            Card.line(canvas, word, 0);
        }
    }

    @Override
    public Content content() {
        return notice;
    }

    @Override
    public String caption() {
        return Text.KIOSK_COUNTDOWN.get();
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
