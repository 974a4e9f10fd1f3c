package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import java.util.List;

/** The warning before a flat battery switches the handheld off. No button dismisses it. */
public final class LowBatteryScreen implements Screen {

    @Override
    public Destination update(Presses presses, long now) {
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Card.draw(canvas, Icon.BATTERY, Text.BATTERY_LOW_LED.get(), caption(), beat);
    }

    @Override
    public Content content() {
        return new Content.Notice(Icon.BATTERY, Text.BATTERY_LOW_LED.get());
    }

    @Override
    public String caption() {
        return Text.BATTERY_LOW.get();
    }

    @Override
    public List<Prompt> prompts() {
        return List.of();
    }
}
