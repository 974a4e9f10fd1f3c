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
                    for (int cell = 0; cell < level.grid().cells(); cell++) {
                        List<Kind> kinds = kindsIn(attempt.state(), cell);
                        if (kinds.size() == 1) {
                            look.accept(kinds.get(0), inks(canvas, painter, cell));
                        }
                    }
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
