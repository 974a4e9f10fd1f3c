package deadwater.rules.solve;

import deadwater.rules.Level;
import deadwater.rules.State;
import java.util.function.BooleanSupplier;

/**
 * The slow operations behind the game's searches. A {@link Solver} computes them at once. A host that must not
 * block, such as the page, computes them elsewhere and postpones the job meanwhile.
 */
public interface SearchService {
    /** Names a level that takes long to make. Its {@code toString} is that name. */
    interface Code {
        Level level();
    }

    /** The quickest win, and of several the first in the order of {@link deadwater.rules.Move}. */
    Solution fewestTurns(State from);

    /** A win that enters the fewest cells, and of those one of the quickest. */
    Solution leastDistance(State from);

    default Level levelOf(Code code) {
        return code.level();
    }

    /** From now on, a search may end with an unknown verdict once this is true. */
    default void stopWhen(BooleanSupplier wanted) {}
}
