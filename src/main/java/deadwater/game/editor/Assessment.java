package deadwater.game.editor;

import deadwater.rules.Level;
import deadwater.rules.format.Flaw;
import deadwater.rules.solve.Diagnosis.Obstacle;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known about a draft.
 *
 * @param par the fewest turns that win, or 0 unless it can be won
 * @param sentence all of it in words that a child can read
 * @param cells what to point at: the flaw, or the enemies that make no difference to par
 */
public record Assessment(Status finding, int par, String sentence, List<Integer> cells) {
    public enum Status {
        THINKING,
        /** It breaks a rule, so it cannot be played or saved until it is mended. */
        FLAWED,
        WINNABLE,
        UNWINNABLE,
        /** The search reached its limit first. */
        UNKNOWN
    }

    static final Assessment THINKING = new Assessment(Status.THINKING, 0, "Thinking...", List.of());
    static final Assessment UNKNOWN =
            new Assessment(Status.UNKNOWN, 0, "Too much is going on to tell whether it can be won.", List.of());

    static Assessment of(Flaw flaw) {
        String sentence = switch (flaw.kind()) {
            case GATE_WITHOUT_PLATE -> "The gate needs a plate to open it.";
            case PLATE_WITHOUT_GATE -> "The plate needs a gate to open.";
            case ROUTE_THROUGH_WALL -> "A shark cannot swim through a wall.";
            case ROUTE_THROUGH_GATE -> "A shark cannot swim through a gate.";
            case SHARK_ON_PLAYER -> "A shark cannot start on top of you.";
            case GRAB_AT_START -> "A grabbing zombie cannot start next to you.";
        };
        return new Assessment(Status.FLAWED, 0, sentence, List.of(flaw.cell()));
    }

    static Assessment of(Obstacle obstacle) {
        return new Assessment(Status.UNWINNABLE, 0, "It cannot be won: " + obstacle.sentence() + ".", List.of());
    }

    static Assessment winnable(Level level, int par, List<Integer> idleSharks, List<Integer> idleZombies) {
        List<Integer> cells = new ArrayList<>();
        idleSharks.forEach(shark -> cells.add(level.sharks().get(shark).cellAfter(0)));
        idleZombies.forEach(zombie -> cells.add(level.zombies().get(zombie)));
        List<String> idle = new ArrayList<>();
        count(idle, idleSharks.size(), level.sharks().size(), "shark");
        count(idle, idleZombies.size(), level.zombies().size(), "zombie");
        String sentence = "It can be won. Par is " + par + ".";
        if (!idle.isEmpty()) {
            String who = String.join(" and ", idle);
            sentence += " " + Character.toUpperCase(who.charAt(0)) + who.substring(1)
                    + (cells.size() == 1 ? " makes" : " each make") + " no difference.";
        }
        return new Assessment(Status.WINNABLE, par, sentence, List.copyOf(cells));
    }

    private static void count(List<String> phrases, int idle, int all, String enemy) {
        if (idle == 1) {
            phrases.add((all == 1 ? "the " : "one ") + enemy);
        } else if (idle > 1) {
            // In words, or "Par is 21. 2 zombies" would read as one number.
            phrases.add(List.of("two ", "three ", "four ").get(idle - 2) + enemy + "s");
        }
    }
}
