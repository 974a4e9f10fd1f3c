package deadwater.game.editor;

import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.format.Flaw;
import deadwater.rules.solve.Diagnosis.Obstacle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is known about a draft. It holds keys and not text, so it outlasts a change of language.
 *
 * @param par the fewest turns that win, or 0 unless it can be won
 * @param remarks the sentences that say all but the par
 * @param cells what to point at: the flaw, or the enemies that make no difference to par
 */
public record Assessment(Status finding, int par, List<Text> remarks, List<Integer> cells) {
    public enum Status {
        THINKING,
        /** It breaks a rule, so it cannot be played or saved until it is mended. */
        FLAWED,
        WINNABLE,
        UNWINNABLE,
        /** The search reached its limit first. */
        UNKNOWN
    }

    static final Assessment THINKING = new Assessment(Status.THINKING, 0, List.of(Text.VERDICT_THINKING), List.of());
    static final Assessment UNKNOWN = new Assessment(Status.UNKNOWN, 0, List.of(Text.VERDICT_UNKNOWN), List.of());

    // Indexed by the number of idle enemies. Index 0 is for a level's only enemy of its kind.
    private static final List<Text> IDLE_SHARKS = List.of(
            Text.VERDICT_IDLE_THE_SHARK,
            Text.VERDICT_IDLE_ONE_SHARK,
            Text.VERDICT_IDLE_TWO_SHARKS,
            Text.VERDICT_IDLE_THREE_SHARKS,
            Text.VERDICT_IDLE_FOUR_SHARKS);
    private static final List<Text> IDLE_ZOMBIES = List.of(
            Text.VERDICT_IDLE_THE_ZOMBIE,
            Text.VERDICT_IDLE_ONE_ZOMBIE,
            Text.VERDICT_IDLE_TWO_ZOMBIES,
            Text.VERDICT_IDLE_THREE_ZOMBIES,
            Text.VERDICT_IDLE_FOUR_ZOMBIES);

    static Assessment of(Flaw flaw) {
        Text remark = switch (flaw.kind()) {
            case GATE_WITHOUT_PLATE -> Text.VERDICT_NO_PLATE;
            case PLATE_WITHOUT_GATE -> Text.VERDICT_NO_GATE;
            case ROUTE_THROUGH_WALL -> Text.VERDICT_ROUTE_THROUGH_WALL;
            case ROUTE_THROUGH_GATE -> Text.VERDICT_ROUTE_THROUGH_GATE;
            case SHARK_ON_PLAYER -> Text.VERDICT_SHARK_ON_PLAYER;
            case GRAB_AT_START -> Text.VERDICT_GRAB_AT_START;
        };
        return new Assessment(Status.FLAWED, 0, List.of(remark), List.of(flaw.cell()));
    }

    static Assessment of(Obstacle obstacle) {
        Text remark = switch (obstacle) {
            case WALLS -> Text.VERDICT_WALLS;
            case NO_STOP -> Text.VERDICT_NO_STOP;
            case GATES -> Text.VERDICT_GATES;
            case SHARKS -> Text.VERDICT_SHARKS;
            case ZOMBIES -> Text.VERDICT_ZOMBIES;
            case ENEMIES -> Text.VERDICT_ENEMIES;
        };
        return new Assessment(Status.UNWINNABLE, 0, List.of(remark), List.of());
    }

    static Assessment winnable(Level level, int par, List<Integer> idleSharks, List<Integer> idleZombies) {
        List<Integer> cells = new ArrayList<>();
        idleSharks.forEach(shark -> cells.add(level.sharks().get(shark).cellAfter(0)));
        idleZombies.forEach(zombie -> cells.add(level.zombies().get(zombie)));
        List<Text> remarks = new ArrayList<>();
        if (!idleSharks.isEmpty()) {
            remarks.add(IDLE_SHARKS.get(level.sharks().size() == 1 ? 0 : idleSharks.size()));
        }
        if (!idleZombies.isEmpty()) {
            remarks.add(IDLE_ZOMBIES.get(level.zombies().size() == 1 ? 0 : idleZombies.size()));
        }
        return new Assessment(Status.WINNABLE, par, List.copyOf(remarks), List.copyOf(cells));
    }

    /** All of it in words that a child can read. It allocates. */
    public String sentence() {
        Stream<String> first = finding == Status.WINNABLE ? Stream.of(Text.VERDICT_WINNABLE.with(par)) : Stream.empty();
        return Stream.concat(first, remarks.stream().map(Text::get)).collect(Collectors.joining(" "));
    }
}
