package deadwater.driver.ws2812;

import static deadwater.driver.PanelKeys.MODULE;

import deadwater.device.Button;
import deadwater.device.Canvas;
import deadwater.device.HardwareFault;
import deadwater.device.Ink;
import deadwater.driver.Corner;
import deadwater.driver.Interview;
import deadwater.driver.PanelKeys;
import deadwater.driver.ws2812.Strip.Lines;
import org.jspecify.annotations.Nullable;

/**
 * Finds how a strip is folded and how large the panel is, up to as many LEDs as the config gives it. Every answer is a
 * direction, yes or no, so nothing has to be read off the panel while it is still scrambled.
 *
 * @param probe the strip that the display was opened with. It may be wrong, and serves only to light an LED by its index.
 */
record StripSurvey(Interview interview, Strip probe) {

    Strip run() {
        while (true) {
            Strip strip = find();
            if (strip != null && isConfirmed(strip)) {
                return strip;
            }
            interview.say("Once more from the start. If the panel has more than " + probe.leds()
                    + " LEDs, quit and give its size, as in --panel 32x16.");
        }
    }

    /** Null if the person goes back, or gives answers that no panel can. */
    private @Nullable Strip find() {
        Button along = askSweep("Which way does the dot move? If there is none, A (ok).", 0, 1);
        if (along == Button.A) {
            throw new HardwareFault("The panel shows nothing. Check its 5 V, that its ground is joined to the Pi's, and"
                    + " that MOSI, header pin 19 for /dev/spidev0.0, goes through the level shifter to DIN, not DOUT.");
        }
        if (along == Button.B) {
            return null;
        }
        int length = findLineLength();
        Button across = askSweep("Which way does the line move?", 0, length);
        Button back = askSweep("Which way does this dot move?", length, 1);
        if (!isDirection(across) || !isDirection(back)) {
            return null;
        }
        if (isSideways(across) == isSideways(along) || isSideways(back) != isSideways(along)) {
            interview.say("The line must move at right angles to both dots.");
            return null;
        }
        int lines = countLines(length);
        Corner start =
                Corner.of(along == Button.LEFT || across == Button.LEFT, along == Button.UP || across == Button.UP);
        return isSideways(along)
                ? new Strip(length, lines, start, Lines.ROWS, back != along)
                : new Strip(lines, length, start, Lines.COLUMNS, back != along);
    }

    /** Moves a run of {@code size} LEDs along the strip, by its own length at each step. */
    private Button askSweep(String question, int first, int size) {
        return interview.ask(question, (canvas, elapsed) -> {
            int step = Interview.sweepStep(elapsed);
            if (step >= 0) {
                light(canvas, first + step * size, size);
            }
        });
    }

    private int findLineLength() {
        int length = MODULE;
        while (canGrow(length, MODULE) && confirms("Are all the lit LEDs in one straight line?", 0, length + MODULE)) {
            length += MODULE;
        }
        return length;
    }

    private int countLines(int length) {
        int lines = MODULE;
        while (canGrow(lines, length) && confirms("Is any LED lit?", lines * length, length)) {
            lines += MODULE;
        }
        return lines;
    }

    /** Whether a side could be a module longer, in a panel whose other side is as given. */
    private boolean canGrow(int side, int otherSide) {
        return side < PanelKeys.LONGEST_SIDE && (side + MODULE) * otherSide <= probe.leds();
    }

    private boolean confirms(String question, int first, int count) {
        return interview.confirms(question, (canvas, elapsed) -> light(canvas, first, count));
    }

    private boolean isConfirmed(Strip strip) {
        Canvas picture = interview.testPicture(strip.width(), strip.height());
        return interview.confirms(
                "Is the panel full of numbers, upright and in reading order from 1, each with a hook at its top left?",
                (canvas, elapsed) -> {
                    for (int led = 0; led < strip.leds(); led++) {
                        canvas.set(probe.x(led), probe.y(led), picture.ink(strip.x(led), strip.y(led)));
                    }
                });
    }

    private void light(Canvas canvas, int first, int count) {
        for (int led = first; led < Math.min(first + count, probe.leds()); led++) {
            canvas.set(probe.x(led), probe.y(led), Ink.TEXT);
        }
    }

    private static boolean isDirection(Button answer) {
        return answer != Button.A && answer != Button.B;
    }

    private static boolean isSideways(Button direction) {
        return direction == Button.LEFT || direction == Button.RIGHT;
    }
}
