package deadwater.leds.board;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Trail;
import deadwater.rules.format.LevelFile;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPainterTest {
    private static final Level ALL_KINDS = LevelFile.parse("test", """
            shark: 1,3 4,3
            E..#..Z
            .#.=...
            ...#.#.
            .......
            ...#.#.
            .#...*.
            ...P#..
            """);

    @Test
    void dimWallsAreSolidAndTheRouteStaysOnShow() {
        assertThat(picture(new AnimatedBoard(ALL_KINDS), 16, 16, Shades.TWO_TONES))
                .isEqualTo("""
                ++++++++++++++++
                +#.....++....#.+
                +#.....++.....#+
                +..++..##......+
                +..++..++......+
                +......++..++..+
                +......++..++..+
                +..#...........+
                +..##.+...#....+
                +......++..++..+
                +......++..++..+
                +..++..........+
                +..++......##..+
                +......##++....+
                +......##++....+
                ++++++++++++++++
                """);
    }

    @Test
    void aPlateOrAGateDimsWhereItWouldRunIntoThePlayerAndAnOpenGateIsAPost() {
        Attempt attempt = new Attempt(LevelFile.parse("test", "*P=.E"), 1);
        assertThat(picture(new AnimatedBoard(attempt), 12, 4, Shades.TWO_TONES)).isEqualTo("""
                ++++++++++++
                +..##+#..#.+
                +#+##++..#.+
                ++++++++++++
                """);
        attempt.play(Move.LEFT);
        assertThat(picture(new AnimatedBoard(attempt), 12, 4, Shades.TWO_TONES)).isEqualTo("""
                ++++++++++++
                +##..#...#.+
                +##......#.+
                ++++++++++++
                """);
    }

    @Test
    void aDraftShowsBothAWallAndTheEndOfARouteThatRunsIntoIt() {
        Level level = LevelFile.parse("test", "shark: 1,0 3,0\nP...E")
                .withGrid(LevelFile.parse("test", "P..#E").grid());
        BoardPainter painter = new BoardPainter(level, 12, 4);
        Canvas canvas = new Canvas(12, 4);
        painter.paintDraft(canvas, new AnimatedBoard(level), 0, 0);
        int x = painter.cellLeft(3);
        int y = painter.cellTop(3);
        assertThat(new Ink[] {canvas.ink(x, y), canvas.ink(x + 1, y), canvas.ink(x, y + 1), canvas.ink(x + 1, y + 1)})
                .containsOnly(Ink.WALL, Ink.BRIGHT_ROUTE);
    }

    @Test
    void plainWallsAreDots() {
        assertThat(picture(new AnimatedBoard(ALL_KINDS), 16, 16, Shades.ONE_BIT))
                .isEqualTo("""
                ................
                .#......#....#..
                .#............#.
                ....#..##.......
                ................
                ........#...#...
                ................
                ...#............
                ...##...........
                ........#...#...
                ................
                ....#...........
                ...........##...
                .......##.#.....
                .......##.......
                ................
                """);
    }

    @Test
    void theShadesMayChangeBetweenTwoFrames() {
        AnimatedBoard animation = new AnimatedBoard(ALL_KINDS);
        BoardPainter painter = new BoardPainter(ALL_KINDS, 16, 16);
        Canvas canvas = new Canvas(16, 16);
        for (Shades shades : new Shades[] {Shades.ONE_BIT, Shades.TWO_TONES, Shades.ONE_BIT}) {
            painter.shades(shades);
            painter.paint(canvas, animation, 0);
            assertThat(text(canvas, shades)).isEqualTo(picture(animation, 16, 16, shades));
        }
    }

    @ParameterizedTest
    @CsvSource({"16,16,ONE_BIT", "16,16,TWO_TONES", "32,8,TWO_TONES", "32,32,ONE_BIT", "128,64,ONE_BIT"})
    void aStackOfZombiesDoesNotLookLikeOne(int width, int height, Shades shades) {
        String board = ".......\n.......\n.....#Z\nP......\n.....#%s\n.......\nE......";
        assertThat(picture(afterTwoWaits(board.formatted("Z")), width, height, shades))
                .isNotEqualTo(picture(afterTwoWaits(board.formatted(".")), width, height, shades));
    }

    @Test
    void peekingShowsOneEnemysWayAtATime() {
        AnimatedBoard animation = new AnimatedBoard(ALL_KINDS);
        BoardPainter painter = new BoardPainter(ALL_KINDS, 16, 16);
        Canvas canvas = new Canvas(16, 16);
        int onRoute = ALL_KINDS.grid().cell(2, 3);
        // Of its equal ways, the zombie takes the one that goes down before it goes left.
        int onZombiesWay = ALL_KINDS.grid().cell(6, 2);
        StringBuilder acts = new StringBuilder();
        for (int act = 0; act < 3; act++) {
            animation.peek(true);
            painter.paintPeek(canvas, animation, animation.playerCell(), 0, act * 1_080L);
            acts.append(hasTrail(canvas, painter, onRoute) ? 'S' : '-');
            acts.append(hasTrail(canvas, painter, onZombiesWay) ? 'Z' : '-').append(' ');
        }
        assertThat(acts.toString()).isEqualTo("-- S- -Z ");
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTrailWhoseMovesDoNotLeadToItsCellsIsStillPainted() {
        Random random = new Random(1);
        Trail trail = new Trail();
        while (trail.add(
                Move.of(random.nextInt(Move.COUNT)),
                random.nextInt(ALL_KINDS.grid().cells()))) {
            assertThat(picture(new AnimatedBoard(new Attempt(ALL_KINDS, 0), trail), 16, 16, Shades.TWO_TONES))
                    .contains("#");
        }
    }

    private static boolean hasTrail(Canvas canvas, BoardPainter painter, int cell) {
        for (int pixel = 0; pixel < 4; pixel++) {
            if (canvas.ink(painter.cellLeft(cell) + pixel % 2, painter.cellTop(cell) + pixel / 2) == Ink.TRAIL) {
                return true;
            }
        }
        return false;
    }

    private static AnimatedBoard afterTwoWaits(String board) {
        Attempt attempt = new Attempt(LevelFile.parse("test", board), 2);
        attempt.play(Move.WAIT);
        attempt.play(Move.WAIT);
        return new AnimatedBoard(attempt);
    }

    private static String picture(AnimatedBoard animation, int width, int height, Shades shades) {
        BoardPainter painter = new BoardPainter(animation.level(), width, height);
        painter.shades(shades);
        Canvas canvas = new Canvas(width, height);
        painter.paint(canvas, animation, 0);
        return text(canvas, shades);
    }

    private static String text(Canvas canvas, Shades shades) {
        return shades == Shades.ONE_BIT ? canvas.toString().replace('+', '#') : canvas.toString();
    }
}
