package deadwater.session;

import deadwater.core.Level;
import deadwater.core.State;
import deadwater.puzzle.solve.Oracle;
import deadwater.puzzle.solve.Searches;
import deadwater.puzzle.solve.Solution;
import deadwater.save.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;

/** Finds, in spare time, the par of each level that an earlier game won before it knew it. Idle, it allocates nothing. */
public final class LateStars {
    private final Progress progress;
    private final Journey journey;
    private final Searches searches;
    private final Deque<String> waiting;

    public LateStars(Progress progress, Journey journey, Searches searches) {
        this.progress = progress;
        this.journey = journey;
        this.searches = searches;
        waiting = new ArrayDeque<>(progress.winsWithoutStars());
    }

    public void tick() {
        if (!waiting.isEmpty() && journey.knowsEveryLevel() && searches.isIdle()) {
            judge(waiting.element());
        }
    }

    // A search that gives way to another leaves its win waiting.
    private void judge(String id) {
        Optional<Function<Oracle, Level>> level = journey.levelOf(id);
        searches.startInSpareTime(
                        solver -> level.map(found -> solver.fewestTurns(new State(found.apply(solver))))
                                .orElse(Solution.UNKNOWN),
                        Solution.UNKNOWN)
                .then(best -> {
                    waiting.remove(id);
                    progress.awardStars(id, best.moves().size());
                });
    }
}
