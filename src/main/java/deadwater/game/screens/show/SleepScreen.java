package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.DescribedScreen;
import deadwater.leds.art.Icon;

/** What a frontend is told while the panel is shut down. */
public final class SleepScreen extends DescribedScreen {

    public SleepScreen() {
        super(new Prompt(Input.ANY, Text.PROMPT_WAKE));
        describe(new Content.Notice(Icon.POWER, ""), Text.IDLE_ASLEEP.get());
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {}
}
