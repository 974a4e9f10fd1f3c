package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.DescribedScreen;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;

/** The warning before a flat battery switches the handheld off. No button dismisses it. */
public final class LowBatteryScreen extends DescribedScreen {

    public LowBatteryScreen() {
        describe(new Content.Notice(Icon.BATTERY, Text.BATTERY_LOW_LED.get()), Text.BATTERY_LOW.get());
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Card.draw(canvas, Icon.BATTERY, Text.BATTERY_LOW_LED.get(), caption(), beat);
    }
}
