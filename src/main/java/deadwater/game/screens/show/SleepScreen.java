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
import java.util.List;

/** What a frontend is told while the panel is shut down. */
public final class SleepScreen implements Screen {
    private static final Content CONTENT = new Content.Notice(Icon.POWER, "");
    private static final List<Prompt> PROMPTS = List.of(new Prompt(Input.ANY, Text.PROMPT_WAKE));

    @Override
    public Destination update(Presses presses, long now) {
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {}

    @Override
    public Content content() {
        return CONTENT;
    }

    @Override
    public String caption() {
        return Text.IDLE_ASLEEP.get();
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
