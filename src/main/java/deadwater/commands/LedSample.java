package deadwater.commands;

import deadwater.base.device.Canvas;
import deadwater.gui.art.SignRow.LedLook;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A level's start on a panel, through the game's own painter and driver. */
final class LedSample {
    // Long enough for any rhythm to come round twice.
    private static final int BEATS_WATCHED = 48;
    private static final int FEWEST_BEATS_SHOWN = 12;
    private static final int MOST_POSES = 2;

    private final EmulatedPanel panel;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    private final Canvas canvas;

    LedSample(Level level, EmulatedPanel panel) {
        this.panel = panel;
        animation = new AnimatedBoard(level);
        painter = new BoardPainter(level, panel.width(), panel.height());
        painter.shades(panel.shades());
        canvas = new Canvas(panel.width(), panel.height());
    }

    /** The width and the height of a cell, in LEDs. */
    List<Integer> cellSize() {
        return List.of(painter.cellWidth(), painter.cellHeight());
    }

    Light at(int beat) {
        long now = Tempo.LIVELY.millis(beat);
        animation.advance(now);
        painter.paint(canvas, animation, now);
        panel.show(canvas, now);
        return panel.light().copy();
    }

    /**
     * How the thing in a cell looks, with whatever it adds around itself, such as a zombie's arms.
     *
     * @param without the same level without that thing
     */
    LedLook lookOf(int cell, LedSample without) {
        boolean isOneLed = painter.cellWidth() * painter.cellHeight() == 1;
        int margin = isOneLed ? 0 : Math.max(1, Math.min(painter.cellWidth(), painter.cellHeight()) / 3);
        List<Light> beats = IntStream.range(0, BEATS_WATCHED)
                .mapToObj(beat -> cut(at(beat), without.at(beat), cell, margin))
                .toList();
        return new LedLook(isOneLed ? List.of(rhythm(beats)) : commonestPoses(beats), isOneLed);
    }

    private Light cut(Light whole, Light without, int cell, int margin) {
        int width = painter.cellWidth();
        int height = painter.cellHeight();
        Light part = new Light(whole.emitter(), width + 2 * margin, height + 2 * margin);
        part.brightness(whole.brightness());
        for (int row = -margin; row < height + margin; row++) {
            for (int column = -margin; column < width + margin; column++) {
                int x = painter.cellLeft(cell) + column;
                int y = painter.cellTop(cell) + row;
                boolean onPanel = x >= 0 && x < whole.width() && y >= 0 && y < whole.height();
                boolean inCell = column >= 0 && column < width && row >= 0 && row < height;
                if (onPanel && (inCell || !without.isLit(x, y))) {
                    set(part, column + margin, row + margin, whole.colour(x, y));
                }
            }
        }
        return part;
    }

    private static List<Light> commonestPoses(List<Light> beats) {
        List<Light> poses = new ArrayList<>();
        for (Light beat : beats) {
            if (poses.stream().noneMatch(beat::looksLike)) {
                poses.add(beat);
            }
        }
        return poses.stream()
                .sorted(Comparator.comparingLong(
                        pose -> -beats.stream().filter(pose::looksLike).count()))
                .limit(MOST_POSES)
                .toList();
    }

    /** One LED's beats side by side, for at least one whole round of them. */
    private static Light rhythm(List<Light> beats) {
        int period = IntStream.range(1, BEATS_WATCHED / 2)
                .filter(shift -> IntStream.range(shift, BEATS_WATCHED)
                        .allMatch(beat -> beats.get(beat).looksLike(beats.get(beat - shift))))
                .findFirst()
                .orElse(BEATS_WATCHED / 2);
        Light row = new Light(beats.get(0).emitter(), Math.max(period, FEWEST_BEATS_SHOWN), 1);
        row.brightness(beats.get(0).brightness());
        for (int beat = 0; beat < row.width(); beat++) {
            set(row, beat, 0, beats.get(beat).colour(0, 0));
        }
        return row;
    }

    private static void set(Light light, int x, int y, int colour) {
        light.set(x, y, colour >> 16, colour >> 8 & Light.FULL, colour & Light.FULL);
    }
}
