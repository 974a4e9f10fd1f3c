package deadwater.commands.bringup;

import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;

/** Tells the owner of a device with no screen where its settings are wrong. A press ends it, and so does a minute. */
public final class MistakeNotice {
    private static final int FRAME_MILLIS = 20;
    private static final int SHOWN_MILLIS = 60_000;

    private MistakeNotice() {}

    /**
     * Returns when the game may start.
     *
     * @param word for the LEDs, such as {@code CONF LINE 12}
     */
    public static void show(Handheld handheld, String word) {
        Clock clock = handheld.clock();
        Canvas canvas =
                new Canvas(handheld.display().width(), handheld.display().height());
        long start = clock.millis();
        int held = handheld.buttons().poll(start);
        for (long now = start; now - start < SHOWN_MILLIS && !handheld.buttons().ended(); now = clock.millis()) {
            canvas.clear();
            Card.draw(
                    canvas,
                    Icon.QUESTION,
                    word,
                    "deadwater.conf has a mistake. See report.txt. Press to play.",
                    Tempo.LIVELY.beats(now - start));
            handheld.display().show(canvas, now);
            handheld.watchdog().feed(now);
            int before = held;
            held = handheld.buttons().poll(now);
            if ((held & ~before) != 0) {
                return;
            }
            clock.sleep((int) Math.min(FRAME_MILLIS, handheld.display().refresh(now) - now));
        }
    }
}
