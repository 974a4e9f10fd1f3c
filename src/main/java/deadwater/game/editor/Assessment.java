package deadwater.game.editor;

import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.format.Flaw;
import deadwater.rules.solve.Diagnosis.Obstacle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a draft. It holds keys and not text, so it outlasts a change of language.
 *
 * @param par the fewest turns that win, or 0 unless it can be won
 * @param remarks the sentences that need no argument
 * @param cells what to point at: the flaw, or the enemies that make no difference to par
 */
public record Assessment(
        Status finding, int par, @Nullable Obstacle obstacle, List<Text> remarks, List<Integer> cells) {
    public enum Status {
        THINKING,
        /** It breaks a rule, so it cannot be played or saved until it is mended. */
        FLAWED,
        WINNABLE,
        UNWINNABLE,
        /** The search reached its limit first. */
        UNKNOWN
    }

    static final Assessment THINKING =
            new Assessment(Status.THINKING, 0, null, List.of(Text.VERDICT_THINKING), List.of());
    static final Assessment UNKNOWN = new Assessment(Status.UNKNOWN, 0, null, List.of(Text.VERDICT_UNKNOWN), List.of());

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
        return new Assessment(Status.FLAWED, 0, null, List.of(remark), List.of(flaw.cell()));
    }

    static Assessment of(Obstacle obstacle) {
        return new Assessment(Status.UNWINNABLE, 0, obstacle, List.of(), List.of());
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
        return new Assessment(Status.WINNABLE, par, null, List.copyOf(remarks), List.copyOf(cells));
    }

    /** All of it in words that a child can read. It allocates. */
    public String sentence() {
        List<String> sentences = new ArrayList<>();
        if (finding == Status.WINNABLE) {
            sentences.add(Text.VERDICT_WINNABLE.with(par));
        } else if (obstacle != null) {
            sentences.add(Text.VERDICT_UNWINNABLE.with(obstacle.sentence()));
        }
        remarks.forEach(remark -> sentences.add(remark.get()));
        return String.join(" ", sentences);
    }
}
