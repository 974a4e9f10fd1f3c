package deadwater.leds.board;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Patrol;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Anybody can point at the actors in any one idle frame, of any level, at its start and after some moves. */
class StillPictureTest {
    private static final int BEATS = 24;
    private static final int POSITIONS = 4;

    private enum Kind {
        PLAYER,
        EXIT,
        SHARK,
        ZOMBIE,
        WALL,
        WATER,
        PLATE,
        SHUT_GATE,
        OPEN_GATE
    }

    private static final List<Kind> ACTORS = List.of(Kind.PLAYER, Kind.EXIT, Kind.SHARK, Kind.ZOMBIE);

    @ParameterizedTest
    @CsvSource({
        "16,16,ONE_BIT",
        "16,16,TWO_TONES",
        "16,16,COLOUR",
        "32,8,ONE_BIT",
        "32,8,TWO_TONES",
        "96,8,ONE_BIT",
        "8,32,TWO_TONES",
        "24,24,ONE_BIT",
        "32,16,ONE_BIT",
        "32,32,ONE_BIT",
        "32,32,TWO_TONES",
        "128,64,ONE_BIT"
    })
    void theBrightPixelsOfAnActorsCellAreNeverThoseOfAnotherKind(int width, int height, Shades shades) {
        Map<Kind, Set<Long>> shapes = new EnumMap<>(Kind.class);
        everyCell(width, height, shades, (kind, inks) -> {
            long shape = 0;
            for (Ink ink : inks) {
                shape = shape << 1 | (ink == Ink.DARK || (ink.isDim() && shades != Shades.ONE_BIT) ? 0 : 1);
            }
            shapes.computeIfAbsent(kind, any -> new HashSet<>()).add(shape);
        });
        assertThat(shapes).containsOnlyKeys(Kind.values());
        for (Kind actor : ACTORS) {
            shapes.forEach((other, theirs) -> {
                if (other != actor) {
                    assertThat(shapes.get(actor)).as("%s and %s", actor, other).doesNotContainAnyElementsOf(theirs);
                }
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"16,16,ONE_BIT", "16,16,TWO_TONES", "32,8,ONE_BIT", "32,8,TWO_TONES", "32,32,ONE_BIT", "128,64,ONE_BIT"
    })
    void platesAndShutGatesLookLikeNothingElse(int width, int height, Shades shades) {
        Map<String, Set<Kind>> kinds = new HashMap<>();
        everyCell(width, height, shades, (kind, inks) -> {
            StringBuilder look = new StringBuilder();
            for (Ink ink : inks) {
                look.append(ink == Ink.DARK ? '.' : ink.isDim() && shades != Shades.ONE_BIT ? '+' : '#');
            }
            kinds.computeIfAbsent(look.toString(), any -> new HashSet<>()).add(kind);
        });
        assertThat(kinds.values())
                .filteredOn(alike -> alike.contains(Kind.PLATE) || alike.contains(Kind.SHUT_GATE))
                .isNotEmpty()
                .allSatisfy(alike -> assertThat(alike).hasSize(1));
    }

    @ParameterizedTest
    @CsvSource({"32,8,ONE_BIT", "32,8,TWO_TONES", "32,8,COLOUR", "8,32,ONE_BIT", "8,32,TWO_TONES"})
    void onAStripOnlyAZombieIsTwoDotsApart(int width, int height, Shades shades) {
        Set<Kind> kinds = new HashSet<>();
        everyCell(width, height, shades, (kind, inks) -> {
            StringBuilder bright = new StringBuilder();
            for (Ink ink : inks) {
                bright.append(ink == Ink.DARK || (ink.isDim() && shades != Shades.ONE_BIT) ? '.' : '#');
            }
            if (bright.toString().matches("\\.*#\\.+#\\.*")) {
                kinds.add(kind);
            }
        });
        assertThat(kinds).containsOnly(Kind.ZOMBIE);
    }

    @ParameterizedTest
    @CsvSource({"16,16", "32,8", "8,32", "32,16", "24,24", "32,32"})
    void withDimWallsARouteNeverJoinsAWallAndItsEndsAreSeen(int width, int height) {
        Set<Ink> ends = new HashSet<>();
        everyFrame(width, height, Shades.TWO_TONES, (canvas, painter, state) -> {
            for (Patrol route : state.level().sharks()) {
                for (int i = 0; i < route.length(); i++) {
                    int cell = route.cellAfter(i);
                    if (!kindsIn(state, cell).equals(List.of(Kind.WATER))) {
                        continue;
                    }
                    String name = state.level().name() + ", cell " + cell;
                    List<Ink> inks = List.of(inks(canvas, painter, cell));
                    boolean isEnd = i == 0 || i == route.length() - 1;
                    assertThat(inks).as(name).filteredOn(Ink.ROUTE::equals).hasSizeLessThan(2);
                    if (isEnd) {
                        assertThat(inks).as(name).containsAnyOf(Ink.BRIGHT_ROUTE, Ink.ROUTE, Ink.DIM_ZOMBIE);
                        ends.addAll(inks);
                    }
                    // An end that the actors hem in is dim, whatever it touches.
                    if (!(isEnd && isHemmedIn(state, cell))) {
                        assertThat(around(canvas, painter, cell, Ink.ROUTE, false))
                                .as(name)
                                .doesNotContain(Ink.WALL);
                    }
                    assertThat(around(canvas, painter, cell, Ink.BRIGHT_ROUTE, true))
                            .as(name)
                            .doesNotContain(Ink.PLAYER, Ink.EXIT, Ink.SHARK, Ink.ZOMBIE, Ink.PLATE, Ink.GATE);
                }
            }
        });
        assertThat(ends).contains(Ink.BRIGHT_ROUTE);
    }

    @ParameterizedTest
    @CsvSource({"16,16", "32,8"})
    void norDoTheDotsOfTheLabJoinAWallOrEachOther(int width, int height) {
        Level level = Campaign.worlds().get(2).stages().get(3).level();
        AnimatedBoard animation = new AnimatedBoard(level);
        animation.showSearch(true);
        animation.search().goTo(animation.search().lastRing());
        BoardPainter painter = new BoardPainter(level, width, height);
        Canvas canvas = new Canvas(width, height);
        painter.paintStage(canvas, animation, animation.search(), 0, 0);
        Set<Ink> touched = new HashSet<>();
        for (int cell = 0; cell < level.grid().cells(); cell++) {
            touched.addAll(around(canvas, painter, cell, Ink.FAINT, false));
        }
        assertThat(touched).isNotEmpty().doesNotContain(Ink.WALL, Ink.FAINT);
    }

    @Test
    void theCorridorOfTailgateIsOpen() {
        Level level = Campaign.worlds().get(0).stages().get(4).level();
        BoardPainter painter = new BoardPainter(level, 16, 16);
        Canvas canvas = new Canvas(16, 16);
        painter.paint(canvas, new AnimatedBoard(level), 0);
        assertThat(inks(canvas, painter, level.grid().cell(3, 2))).containsOnly(Ink.DARK);
        assertThat(inks(canvas, painter, level.grid().cell(3, 1))).containsOnly(Ink.DARK, Ink.BRIGHT_ROUTE);
        assertThat(inks(canvas, painter, level.grid().cell(3, 3))).containsOnly(Ink.DARK, Ink.ROUTE);
    }

    private static boolean isHemmedIn(State state, int cell) {
        Grid grid = state.level().grid();
        return IntStream.range(0, grid.cells())
                .filter(other -> Math.abs(grid.column(other) - grid.column(cell)) <= 1
                        && Math.abs(grid.row(other) - grid.row(cell)) <= 1)
                .anyMatch(other -> !List.of(Kind.WATER, Kind.WALL).containsAll(kindsIn(state, other)));
    }

    /** The inks beside those pixels of a cell that have an ink. */
    private static Set<Ink> around(Canvas canvas, BoardPainter painter, int cell, Ink ink, boolean withCorners) {
        Set<Ink> around = new HashSet<>();
        Ink[] inks = inks(canvas, painter, cell);
        for (int i = 0; i < inks.length; i++) {
            int x = painter.cellLeft(cell) + i % painter.cellWidth();
            int y = painter.cellTop(cell) + i / painter.cellWidth();
            for (int pixel = 0; inks[i] == ink && pixel < 9; pixel++) {
                if (withCorners || pixel % 2 == 1) {
                    around.add(canvas.ink(x - 1 + pixel % 3, y - 1 + pixel / 3));
                }
            }
        }
        return around;
    }

    @Test
    void atOnePixelToACellAColourPanelShowsEachActorInItsOwnHue() {
        Map<Kind, Set<Ink>> seen = onePixelInks(Shades.COLOUR);
        assertThat(seen.get(Kind.PLAYER)).containsOnly(Ink.PLAYER);
        assertThat(seen.get(Kind.SHARK)).containsOnly(Ink.SHARK);
        assertThat(seen.get(Kind.EXIT)).containsOnly(Ink.EXIT, Ink.DIM_EXIT);
        assertThat(seen.get(Kind.ZOMBIE)).containsOnly(Ink.ZOMBIE, Ink.DIM_ZOMBIE);
    }

    @Test
    void atOnePixelToACellWithDimWallsOnlyActorsAreBrightAndNoneGoesDark() {
        Map<Kind, Set<Ink>> seen = onePixelInks(Shades.TWO_TONES);
        assertThat(seen.get(Kind.PLAYER)).containsOnly(Ink.PLAYER);
        seen.forEach((kind, inks) -> assertThat(inks)
                .as(kind.name())
                .allMatch(ink -> ACTORS.contains(kind) ? ink != Ink.DARK : ink == Ink.DARK || ink.isDim()));
    }

    private static Map<Kind, Set<Ink>> onePixelInks(Shades shades) {
        Map<Kind, Set<Ink>> seen = new EnumMap<>(Kind.class);
        everyCell(
                8,
                8,
                shades,
                (kind, inks) ->
                        seen.computeIfAbsent(kind, any -> new HashSet<>()).add(inks[0]));
        return seen;
    }

    /** Gives the inks of each cell that holds at most one kind of actor. */
    private static void everyCell(int width, int height, Shades shades, BiConsumer<Kind, Ink[]> look) {
        everyFrame(width, height, shades, (canvas, painter, state) -> {
            for (int cell = 0; cell < state.level().grid().cells(); cell++) {
                List<Kind> kinds = kindsIn(state, cell);
                if (kinds.size() == 1) {
                    look.accept(kinds.get(0), inks(canvas, painter, cell));
                }
            }
        });
    }

    private interface FrameCheck {
        void check(Canvas canvas, BoardPainter painter, State state);
    }

    private static void everyFrame(int width, int height, Shades shades, FrameCheck look) {
        Random random = new Random(1);
        Canvas canvas = new Canvas(width, height);
        Campaign.worlds().stream().flatMap(world -> world.stages().stream()).forEach(stage -> {
            Level level = stage.level();
            BoardPainter painter = new BoardPainter(level, width, height);
            painter.shades(shades);
            Attempt attempt = new Attempt(level, 2 * POSITIONS);
            for (int i = 0; i < POSITIONS && attempt.state().outcome() == Outcome.PLAYING; i++) {
                AnimatedBoard animation = new AnimatedBoard(attempt);
                // Every beat of the start is looked at, and a sample of the later positions'.
                for (int beat = 0; beat < BEATS; beat += i == 0 ? 1 : 1 + random.nextInt(BEATS / 2)) {
                    painter.paint(canvas, animation, Tempo.LIVELY.millis(beat));
                    look.check(canvas, painter, attempt.state());
                }
                attempt.play(Move.of(random.nextInt(Move.COUNT)));
                attempt.play(Move.of(random.nextInt(Move.COUNT)));
            }
        });
    }

    private static Ink[] inks(Canvas canvas, BoardPainter painter, int cell) {
        int width = painter.cellWidth();
        Ink[] inks = new Ink[width * painter.cellHeight()];
        for (int i = 0; i < inks.length; i++) {
            inks[i] = canvas.ink(painter.cellLeft(cell) + i % width, painter.cellTop(cell) + i / width);
        }
        return inks;
    }

    private static List<Kind> kindsIn(State state, int cell) {
        boolean[] present = {
            state.player() == cell, state.level().exit() == cell, state.hasSharkAt(cell), state.hasZombieAt(cell)
        };
        List<Kind> kinds = new ArrayList<>();
        for (Kind actor : ACTORS) {
            if (present[actor.ordinal()]) {
                kinds.add(actor);
            }
        }
        return kinds.isEmpty() ? List.of(ground(state, cell)) : kinds;
    }

    private static Kind ground(State state, int cell) {
        Grid grid = state.level().grid();
        if (grid.isGate(cell)) {
            return state.gatesOpen() ? Kind.OPEN_GATE : Kind.SHUT_GATE;
        }
        return grid.isPlate(cell) ? Kind.PLATE : grid.isOpen(cell) ? Kind.WATER : Kind.WALL;
    }
}
