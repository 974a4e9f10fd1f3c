package deadwater.game.session;

import deadwater.game.progress.Progress;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;

/** Finds, in spare time, the par of each level that an earlier game won before it knew it. Idle, it allocates nothing. */
public final class MissingPars {
    private final Progress progress;
    private final WorldProgress worldProgress;
    private final Searches searches;
    private final Deque<String> waiting;

    public MissingPars(Progress progress, WorldProgress worldProgress, Searches searches) {
        this.progress = progress;
        this.worldProgress = worldProgress;
        this.searches = searches;
        waiting = new ArrayDeque<>(progress.winsWithoutStars());
    }

    public void tick() {
        if (!waiting.isEmpty() && worldProgress.knowsEveryLevel() && searches.isIdle()) {
            findPar(waiting.element());
        }
    }

    // If this search is cancelled for another, the win stays on the list.
    private void findPar(String id) {
        Optional<Function<SearchService, Level>> level = worldProgress.levelOf(id);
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
