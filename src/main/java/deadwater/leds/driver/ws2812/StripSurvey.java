package deadwater.leds.driver.ws2812;

import static deadwater.leds.driver.PanelKeys.MODULE;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.DarkPanel;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.Interview.Walk;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.TestPicture;
import deadwater.leds.driver.ws2812.Strip.LineDirection;
import deadwater.leds.driver.ws2812.Tiling.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where each LED is, band by band along the wire. A band is eight lines, so every board is a whole number of
 * them. Nothing has to be read off the panel while it is still scrambled, nor need the boards' size be known.
 */
final class StripSurvey {
    private final Interview interview;

    /** What the display was opened with. It may be wrong, and serves only to light an LED by its index. */
    private final Tiling probe;

    /** The bands so far. Their places are counted from the first of them, and so may be negative. */
    private final List<Tile> bands = new ArrayList<>();

    private int lineLength;

    StripSurvey(Interview interview, Tiling probe) {
        this.interview = interview;
        this.probe = probe;
    }

    /** A layout that the person has confirmed, and that the keys can describe. */
    Tiling run() {
        while (true) {
            findBands();
            Tiling found = boards();
            if (found == null) {
                interview.say("That is no rectangle of equal boards. If one stayed dark, check the wires into it.");
            } else if (isConfirmed(found)) {
                return found;
            }
            interview.say("Once more from the start. If the panel has more than " + probe.leds()
                    + " LEDs, quit and give its size, as in --panel 32x16.");
        }
    }

    private void findBands() {
        bands.clear();
        while (bands.isEmpty() || firstLed(bands.size() + 1) <= probe.leds()) {
            Button along =
                    askSweep("Which way does the dot move? If there is none, A (ok).", firstLed(bands.size()), 1);
            if (along == Button.A && bands.isEmpty()) {
                throw new DarkPanel(
                        "Check its 5 V, that its ground is joined to the Pi's, and"
                                + " that MOSI, header pin 19 for /dev/spidev0.0, goes through the level shifter to DIN, not DOUT.");
            } else if (along == Button.A) {
                return;
            } else if (along != Button.B) {
                addBand(along);
            } else if (!bands.isEmpty()) {
                bands.remove(bands.size() - 1);
            }
        }
    }

    /** Adds nothing if the person goes back, or gives answers that no board can. */
    private void addBand(Button along) {
        if (bands.isEmpty()) {
            findLineLength();
        }
        Button across = askSweep("Which way does the line move?", firstLed(bands.size()), lineLength);
        if (!moves(across, !isSideways(along))) {
            return;
        }
        Corner start =
                Corner.of(along == Button.LEFT || across == Button.LEFT, along == Button.UP || across == Button.UP);
        LineDirection lines = isSideways(along) ? LineDirection.ROWS : LineDirection.COLUMNS;
        if (!bands.isEmpty()) {
            askPlace(strip(start, lines, bands.get(0).strip().snakes(), MODULE));
            return;
        }
        Button second = askSweep("Which way does this dot move?", lineLength, 1);
        if (moves(second, isSideways(along))) {
            bands.add(new Tile(0, 0, strip(start, lines, second != along, MODULE)));
        }
    }

    private void findLineLength() {
        lineLength = MODULE;
        while (lineLength < PanelKeys.LONGEST_SIDE
                && (lineLength + MODULE) * MODULE <= probe.leds()
                && interview.confirms(
                        "Are all the lit LEDs in one straight line?",
                        (canvas, elapsed) -> light(canvas, 0, lineLength + MODULE))) {
            lineLength += MODULE;
        }
    }

    /** Moves a run of {@code size} LEDs along the wire, by its own length at each step. */
    private Button askSweep(String question, int first, int size) {
        return interview.ask(question, (canvas, elapsed) -> {
            int step = Interview.sweepStep(elapsed);
            if (step >= 0) {
                light(canvas, first + step * size, size);
            }
        });
    }

    /** Whether the answer is a direction of the kind that the earlier answers leave possible. */
    private boolean moves(Button answer, boolean sideways) {
        boolean possible = answer != Button.A && answer != Button.B && isSideways(answer) == sideways;
        if (!possible && answer != Button.B) {
            interview.say("The line must move at right angles to the dots.");
        }
        return possible;
    }

    private void askPlace(Strip strip) {
        int band = bands.size();
        Tile from = bands.get(band - 1);
        Walk walk = interview.walk(
                band, canvas -> number(canvas, band - 1, from.strip()), canvas -> number(canvas, band, strip));
        if (walk != null) {
            Tile place = new Tile(
                    from.left() + numberLeft(from.strip()) + walk.right() * MODULE - numberLeft(strip),
                    from.top() + numberTop(from.strip()) + walk.down() * MODULE - numberTop(strip),
                    strip);
            if (bands.stream().anyMatch(place::overlaps)) {
                // The slip may have been in an earlier walk, so asking this one again might never end.
                interview.say("Other LEDs are there. Once more from the start.");
                bands.clear();
            } else {
                bands.add(place);
            }
        }
    }

    /** Draws a band's number in the square at which the band starts. */
    private void number(Canvas canvas, int band, Strip strip) {
        Canvas square = TestPicture.module(band + 1);
        for (int led = 0; led < strip.leds(); led++) {
            set(
                    canvas,
                    firstLed(band) + led,
                    square.ink(strip.x(led) - numberLeft(strip), strip.y(led) - numberTop(strip)));
        }
    }

    /** The largest boards that put every LED where the bands do, or null if there are none that the keys can describe. */
    private @Nullable Tiling boards() {
        Tiling exact = joined(1);
        if (!exact.isWhole() || Math.max(exact.width(), exact.height()) > PanelKeys.LONGEST_SIDE) {
            return null;
        }
        for (int bandsEach = bands.size(); bandsEach > 0; bandsEach--) {
            if (bands.size() % bandsEach == 0) {
                Tiling tiling = joined(bandsEach);
                if (TilingKeys.describe(tiling).isPresent()
                        && IntStream.range(0, exact.leds())
                                .allMatch(led -> tiling.x(led) == exact.x(led) && tiling.y(led) == exact.y(led))) {
                    return tiling;
                }
            }
        }
        return null;
    }

    /** Takes each run of so many bands for one board, which goes on as its first band began. */
    private Tiling joined(int bandsEach) {
        int left = bands.stream().mapToInt(Tile::left).min().orElseThrow();
        int top = bands.stream().mapToInt(Tile::top).min().orElseThrow();
        int right = bands.stream().mapToInt(Tile::right).max().orElseThrow();
        int bottom = bands.stream().mapToInt(Tile::bottom).max().orElseThrow();
        List<Tile> tiles = new ArrayList<>();
        for (int band = 0; band < bands.size(); band += bandsEach) {
            Tile first = bands.get(band);
            Tile last = bands.get(band + bandsEach - 1);
            Strip fold = first.strip();
            tiles.add(new Tile(
                    Math.min(first.left(), last.left()) - left,
                    Math.min(first.top(), last.top()) - top,
                    strip(fold.start(), fold.lines(), fold.snakes(), bandsEach * MODULE)));
        }
        return new Tiling(right - left, bottom - top, tiles);
    }

    private boolean isConfirmed(Tiling tiling) {
        Canvas picture = TestPicture.of(tiling.width(), tiling.height());
        return interview.confirms(
                "Is the panel full of numbers, upright and in reading order from 1, each with a hook at its top left?",
                (canvas, elapsed) -> tiling.copy(picture, probe, canvas));
    }

    private Strip strip(Corner start, LineDirection lines, boolean snakes, int lineCount) {
        return lines == LineDirection.ROWS
                ? new Strip(lineLength, lineCount, start, lines, snakes)
                : new Strip(lineCount, lineLength, start, lines, snakes);
    }

    private int firstLed(int band) {
        return band * MODULE * lineLength;
    }

    private void light(Canvas canvas, int first, int count) {
        for (int led = first; led < first + count; led++) {
            set(canvas, led, Ink.TEXT);
        }
    }

    private void set(Canvas canvas, int led, Ink ink) {
        canvas.set(probe.x(led), probe.y(led), ink);
    }

    private static int numberLeft(Strip band) {
        return band.start().isRight() ? band.width() - MODULE : 0;
    }

    private static int numberTop(Strip band) {
        return band.start().isBottom() ? band.height() - MODULE : 0;
    }

    private static boolean isSideways(Button direction) {
        return direction == Button.LEFT || direction == Button.RIGHT;
    }
}
