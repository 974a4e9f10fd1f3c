package deadwater.leds.board;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Rules;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any one frame of a sliding board differs from that of the same board with walking, and hides nothing of it. */
class SlidingPictureTest {
    private static final int BEATS = 24;

    record Panel(int width, int height, Shades shades) {
        BoardPainter painter(Level level) {
            BoardPainter painter = new BoardPainter(level, width, height);
            painter.shades(shades);
            return painter;
        }

        /** Dark, dim or bright. Colour must not be the only difference, so it is left out. */
        int tone(Ink ink) {
            return ink == Ink.DARK ? 0 : ink.isDim() && shades != Shades.ONE_BIT ? 1 : 2;
        }
    }

    static Stream<Panel> panels() {
        int[][] sizes = {{8, 8}, {16, 16}, {32, 8}, {8, 32}, {96, 8}, {32, 16}, {24, 24}, {32, 32}};
        return Stream.concat(
                Stream.of(sizes)
                        .flatMap(size -> Stream.of(Shades.values()).map(shades -> new Panel(size[0], size[1], shades))),
                Stream.of(new Panel(128, 64, Shades.ONE_BIT)));
    }

    @ParameterizedTest
    @MethodSource("panels")
    void everySlidingLevelOfTheCampaignIsMarkedOutsideItsPieces(Panel panel) {
        List<Level> levels = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(stage -> stage.level())
                .filter(level -> level.rules().slide())
                .toList();
        assertThat(levels).hasSize(17);
        for (Level level : levels) {
            Pair pair = new Pair(panel, level);
            AnimatedBoard sliding = new AnimatedBoard(level);
            AnimatedBoard walking = new AnimatedBoard(pair.walkingLevel);
            for (int beat = 0; beat < BEATS; beat++) {
                pair.slidingPainter.paint(pair.sliding, sliding, Tempo.LIVELY.millis(beat));
                pair.walkingPainter.paint(pair.walking, walking, Tempo.LIVELY.millis(beat));
                assertThat(pair.differences()).as(level.name()).isGreaterThanOrEqualTo(5);
                assertThat(pair.faults(true)).as(level.name()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("panels")
    void theMarkStaysWhereverTheActorsGo(Panel panel) {
        Random random = new Random(1);
        Canvas canvas = new Canvas(panel.width(), panel.height());
        Campaign.worlds().get(3).stages().forEach(stage -> {
            BoardPainter painter = panel.painter(stage.level());
            Attempt attempt = new Attempt(stage.level(), BEATS);
            for (int turn = 0; turn < BEATS && attempt.state().outcome() == Outcome.PLAYING; turn++) {
                painter.paint(canvas, new AnimatedBoard(attempt), Tempo.LIVELY.millis(turn));
                assertThat(inks(canvas)).as(stage.id()).contains(Ink.ICE);
                attempt.play(Move.of(random.nextInt(Move.COUNT)));
            }
        });
    }

    @ParameterizedTest
    @MethodSource("panels")
    void soIsADraftOfAnySizeWhereverItIsScrolledTo(Panel panel) {
        Random random = new Random(2);
        int across = Math.min(panel.width(), 60);
        int down = Math.min(panel.height(), 60);
        int[][] sizes = {{3, 1}, {across, down}, {across - 1, down}, {across, down + 3}, {across + 4, down + 4}};
        for (int[] size : sizes) {
            for (int wallsInTen : new int[] {0, 2, 10}) {
                Level level = draft(size[0], size[1], wallsInTen, random);
                Pair pair = new Pair(panel, level);
                for (int beat = 0; beat < 8; beat++) {
                    int focus = random.nextInt(level.grid().cells());
                    long now = Tempo.LIVELY.millis(beat);
                    pair.slidingPainter.paintDraft(pair.sliding, new AnimatedBoard(level), focus, now);
                    pair.walkingPainter.paintDraft(pair.walking, new AnimatedBoard(pair.walkingLevel), focus, now);
                    String name = "%dx%d with %d walls in ten".formatted(size[0], size[1], wallsInTen);
                    assertThat(pair.differences()).as(name).isPositive();
                    assertThat(pair.faults(wallsInTen == 0)).as(name).isEmpty();
                }
            }
        }
    }

    private static Level draft(int columns, int rows, int wallsInTen, Random random) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < columns * rows; cell++) {
            text.append(
                    cell == 0 ? 'P' : cell == columns * rows - 1 ? 'E' : random.nextInt(10) < wallsInTen ? '#' : '.');
            text.append(cell % columns == columns - 1 ? "\n" : "");
        }
        return LevelFile.parse("test", "move: slide\n" + text);
    }

    private static List<Ink> inks(Canvas canvas) {
        List<Ink> inks = new ArrayList<>();
        for (int pixel = 0; pixel < canvas.width() * canvas.height(); pixel++) {
            inks.add(canvas.ink(pixel % canvas.width(), pixel / canvas.width()));
        }
        return inks;
    }

    /** One board painted with sliding and with walking. */
    private static final class Pair {
        final Panel panel;
        final Level walkingLevel;
        final BoardPainter slidingPainter;
        final BoardPainter walkingPainter;
        final Canvas sliding;
        final Canvas walking;

        Pair(Panel panel, Level level) {
            this.panel = panel;
            walkingLevel = level.withRules(
                    new Rules(false, level.rules().grab(), level.rules().hungry()));
            slidingPainter = panel.painter(level);
            walkingPainter = panel.painter(walkingLevel);
            sliding = new Canvas(panel.width(), panel.height());
            walking = new Canvas(panel.width(), panel.height());
        }

        long differences() {
            long count = 0;
            for (int y = 0; y < panel.height(); y++) {
                for (int x = 0; x < panel.width(); x++) {
                    count += panel.tone(sliding.ink(x, y)) != panel.tone(walking.ink(x, y)) ? 1 : 0;
                }
            }
            return count;
        }

        /** Where the mark covers a piece, a route or perhaps a wall, or lights a pixel that touches a bright piece. */
        List<String> faults(boolean withWalls) {
            List<String> faults = new ArrayList<>();
            for (int y = 0; y < panel.height(); y++) {
                for (int x = 0; x < panel.width(); x++) {
                    Ink was = walking.ink(x, y);
                    boolean mayChange = was == Ink.DARK || (was == Ink.WALL && !(withWalls && isOnBoard(x, y)));
                    boolean isBrighter = panel.tone(sliding.ink(x, y)) > panel.tone(was);
                    if ((sliding.ink(x, y) != was && !mayChange) || (isBrighter && touchesPiece(x, y, withWalls))) {
                        faults.add(x + "," + y);
                    }
                }
            }
            return faults;
        }

        private boolean isOnBoard(int x, int y) {
            int last = walkingLevel.grid().cells() - 1;
            return x >= walkingPainter.cellLeft(0)
                    && y >= walkingPainter.cellTop(0)
                    && x < walkingPainter.cellLeft(last) + walkingPainter.cellWidth()
                    && y < walkingPainter.cellTop(last) + walkingPainter.cellHeight();
        }

        private boolean touchesPiece(int x, int y, boolean withWalls) {
            for (int pixel = 0; pixel < 9; pixel++) {
                int nearX = x - 1 + pixel % 3;
                int nearY = y - 1 + pixel / 3;
                Ink ink = walking.ink(nearX, nearY);
                if (panel.tone(ink) == 2 && isOnBoard(nearX, nearY) && (withWalls || ink != Ink.WALL)) {
                    return true;
                }
            }
            return false;
        }
    }
}
