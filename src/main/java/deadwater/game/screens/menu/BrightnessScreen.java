package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Display;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Settings;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import deadwater.rules.Move;

/** Sets the brightness, which shows at once. */
public final class BrightnessScreen extends DescribedScreen {

    private final Settings settings;
    private final Destination back;
    private String number = "";

    BrightnessScreen(Settings settings, Destination back) {
        super(new Prompt(Input.PAD, Text.PROMPT_CHANGE), new Prompt(Input.A, Text.PROMPT_KEEP));
        this.settings = settings;
        this.back = back;
        show();
    }

    private void show() {
        number = Integer.toString(settings.brightness());
        describe(
                new Content.Gauge(Icon.SUN, settings.brightness(), Display.MAX_BRIGHTNESS),
                Text.MENU_BRIGHTNESS_HELP.get());
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move == null) {
            return presses.justPressed(Button.A) || presses.wantsBack() ? back : Go.NOWHERE;
        }
        int level = Math.max(
                0, Math.min(Display.MAX_BRIGHTNESS, settings.brightness() + move.columnStep() - move.rowStep()));
        settings.change(settings.preferences().withBrightness(level));
        show();
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Card.draw(canvas, Icon.SUN, number, beat);
        Card.bar(canvas, settings.brightness(), Display.MAX_BRIGHTNESS);
    }
}
