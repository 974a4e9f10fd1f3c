package deadwater.leds.driver.max7219;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.leds.driver.DarkPanel;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.TestPicture;
import deadwater.leds.driver.max7219.Layout.Placement;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a panel's layout, module by module along the chain. Every answer is a direction, yes or no, so nothing has to
 * be read off the panel while it is still scrambled, and its size need not be known.
 */
final class ModuleSurvey {
    private static final int LONGEST_SIDE = PanelKeys.LONGEST_SIDE / PanelKeys.MODULE;

    private final Interview interview;

    /** The layout that the display was opened with. It may be wrong in every way, but has enough chips. */
    private final Layout probe;

    /** The modules so far. Their places are counted from the first of them, and so may be negative. */
    private final List<Placement> found = new ArrayList<>();

    ModuleSurvey(Interview interview, Layout probe) {
        this.interview = interview;
        this.probe = probe;
    }

    Layout run() {
        while (true) {
            found.clear();
            findModules();
            Layout layout = rectangle();
            if (layout == null) {
                interview.say("Those " + found.size() + " modules do not fill a rectangle of at most " + LONGEST_SIDE
                        + " on a side. If one stayed dark, check the wires into it.");
            } else if (isConfirmed(layout)) {
                return layout;
            }
            interview.say("Once more from the start.");
        }
    }

    private void findModules() {
        while (found.size() < probe.chips().size()) {
            Button first = askSweep(
                    MovingLine.DIGITS,
                    "Module " + (found.size() + 1) + ": which way does the line move? If there is none, A (ok).");
            if (first == Button.A && found.isEmpty()) {
                throw new DarkPanel("Check 5 V and ground, and that DIN, CLK and CS go to"
                        + " the IN end of the first module, from header pins 19, 23 and 24 for /dev/spidev0.0.");
            } else if (first == Button.A) {
                return;
            } else if (first != Button.B) {
                addModule(first);
            } else if (!found.isEmpty()) {
                found.remove(found.size() - 1);
            }
        }
    }

    /** Adds nothing if the person goes back, or gives answers that no module can. */
    private void addModule(Button first) {
        Button second = askSweep(MovingLine.SEGMENTS, "And which way now?");
        for (Wiring wiring : Wiring.values()) {
            if (MovingLine.DIGITS.direction(wiring) == first && MovingLine.SEGMENTS.direction(wiring) == second) {
                Placement place = found.isEmpty() ? new Placement(0, 0, wiring) : askPlace(wiring);
                if (place != null) {
                    found.add(place);
                }
                return;
            }
        }
        if (second != Button.B) {
            interview.say("The second line must move at right angles to the first.");
        }
    }

    private Button askSweep(MovingLine line, String question) {
        return interview.ask(question, (canvas, elapsed) -> light(canvas, found.size(), line.digits(elapsed)));
    }

    private @Nullable Placement askPlace(Wiring wiring) {
        int chip = found.size();
        Placement from = found.get(chip - 1);
        Interview.Walk walk = interview.walk(
                chip,
                canvas -> light(canvas, chip - 1, numbered(chip, from.wiring())),
                canvas -> light(canvas, chip, numbered(chip + 1, wiring)));
        if (walk == null) {
            return null;
        }
        Placement at = new Placement(from.column() + walk.right(), from.row() + walk.down(), wiring);
        if (isFree(at)) {
            return at;
        }
        // The slip may have been in an earlier walk, so asking this one again might never end.
        interview.say("Another module is there. Once more from the start.");
        found.clear();
        return null;
    }

    private boolean isFree(Placement place) {
        return found.stream().noneMatch(other -> other.column() == place.column() && other.row() == place.row());
    }

    private @Nullable Layout rectangle() {
        IntSummaryStatistics across = found.stream().mapToInt(Placement::column).summaryStatistics();
        IntSummaryStatistics down = found.stream().mapToInt(Placement::row).summaryStatistics();
        int columns = across.getMax() - across.getMin() + 1;
        int rows = down.getMax() - down.getMin() + 1;
        if (columns * rows != found.size() || Math.max(columns, rows) > LONGEST_SIDE) {
            return null;
        }
        List<Placement> chips = found.stream()
                .map(chip -> new Placement(chip.column() - across.getMin(), chip.row() - down.getMin(), chip.wiring()))
                .toList();
        return new Layout(columns, rows, chips);
    }

    private boolean isConfirmed(Layout layout) {
        Canvas picture = TestPicture.of(layout.width(), layout.height());
        return interview.confirms(
                "Does every module show a number, upright and in reading order from 1, with a hook in its top left corner?",
                (canvas, elapsed) -> {
                    for (int chip = 0; chip < found.size(); chip++) {
                        light(canvas, chip, layout.chips().get(chip).digits(picture, false));
                    }
                });
    }

    /** The display takes only pictures, so this draws the pixels from which the driver will make these digits. */
    private void light(Canvas canvas, int chip, long digits) {
        probe.chips().get(chip).draw(digits, canvas);
    }

    private long numbered(int number, Wiring wiring) {
        return new Placement(0, 0, wiring).digits(TestPicture.module(number), false);
    }

    /**
     * A line that crosses one module. However the module is wired, a digit or a segment is a straight line on it, and the
     * ways that these two move tell all eight wirings apart.
     */
    private enum MovingLine {
        DIGITS(0xFFL, Byte.SIZE),
        SEGMENTS(0x0101_0101_0101_0101L, 1);

        private static final long LEFT_COLUMN = 0x0101_0101_0101_0101L;

        private final long firstLine;
        private final int stride;

        MovingLine(long firstLine, int stride) {
            this.firstLine = firstLine;
            this.stride = stride;
        }

        /** The chip's digit registers at this time. */
        long digits(long elapsedMillis) {
            int step = Interview.sweepStep(elapsedMillis);
            return step < 0 ? 0 : firstLine << (step * stride);
        }

        /** The way that it is seen to move on such a module. */
        Button direction(Wiring wiring) {
            long start = wiring.block(firstLine);
            boolean isRow = Long.bitCount(start & LEFT_COLUMN) == 1;
            boolean touchesTopLeft = (start & 1) != 0;
            if (isRow) {
                return touchesTopLeft ? Button.DOWN : Button.UP;
            }
            return touchesTopLeft ? Button.RIGHT : Button.LEFT;
        }
    }
}
