package deadwater.commands.bringup;

import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.text.Text;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;

/** Tells the owner of a device with no screen which line of its settings is wrong. A press ends it, and so does a minute. */
public final class MistakeNotice extends BringUpStep {
    private static final int SHOWN_MILLIS = 60_000;

    private final String word;

    public MistakeNotice(Handheld handheld, int line) {
        super(handheld);
        word = Text.SETTINGS_MISTAKE_LED.with(line);
    }

    @Override
    boolean step(int pressed, long elapsed) {
        return pressed != 0 || elapsed >= SHOWN_MILLIS;
    }

    @Override
    void paint(Canvas canvas, long elapsed) {
        Card.draw(canvas, Icon.QUESTION, word, Text.SETTINGS_MISTAKE.get(), Tempo.LIVELY.beats(elapsed));
    }
}
