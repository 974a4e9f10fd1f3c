package deadwater.screens.show;

import deadwater.device.Canvas;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Presses;
import deadwater.screens.Screen;
import deadwater.view.art.Icon;
import deadwater.view.model.Content;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import java.util.List;

/** What a frontend is told while the panel is shut down. */
public final class SleepScreen implements Screen {
    private static final Content CONTENT = new Content.Notice(Icon.POWER, "");
    private static final List<Prompt> PROMPTS = List.of(new Prompt(Control.ANY, "wake"));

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
        return "Asleep.";
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
