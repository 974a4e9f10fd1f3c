package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Display;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import deadwater.rules.Move;
import java.util.List;

/** Sets the brightness, which shows at once. */
public final class BrightnessScreen implements Screen {
    private static final List<Prompt> PROMPTS =
            List.of(new Prompt(Input.PAD, Text.PROMPT_CHANGE), new Prompt(Input.A, Text.PROMPT_KEEP));

    private final Settings settings;
    private final Destination back;
    private Content.Gauge gauge;
    private String number;

    BrightnessScreen(Settings settings, Destination back) {
        this.settings = settings;
        this.back = back;
        gauge = new Content.Gauge(Icon.SUN, settings.brightness(), Display.MAX_BRIGHTNESS);
        number = Integer.toString(gauge.level());
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move == null) {
            return presses.justPressed(Button.A) || presses.wantsBack() ? back : Go.NOWHERE;
        }
        int level = Math.max(0, Math.min(gauge.most(), gauge.level() + move.columnStep() - move.rowStep()));
        settings.change(settings.preferences().withBrightness(level));
        gauge = new Content.Gauge(gauge.icon(), level, gauge.most());
        number = Integer.toString(level);
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Card.draw(canvas, gauge.icon(), number, beat);
        Card.bar(canvas, gauge.level(), gauge.most());
    }

    @Override
    public Content content() {
        return gauge;
    }

    @Override
    public String caption() {
        return Text.MENU_BRIGHTNESS_HELP.get();
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
