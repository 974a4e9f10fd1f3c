package deadwater.hosts.web.work;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Log;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs searches without ever making the page wait. A job runs on the page until it asks a question that has no answer
 * yet. It is then postponed, and run again from the top once the worker has answered. A job is a function of immutable
 * values, so it asks the same questions in the same order each time.
 */
final class SearchLane implements SearchService {
    private final Queue<Job<?>> waiting = new ArrayDeque<>();
    private final SearchWorker worker = new SearchWorker(this::take);
    private final Log log;
    private final Consumer<Job<?>> finished;
    // The answers that the first waiting job has had so far.
    private final List<String> answers = new ArrayList<>();
    private int asked;

    SearchLane(Log log, Consumer<Job<?>> finished) {
        this.log = log;
        this.finished = finished;
    }

    void add(Job<?> job) {
        waiting.add(job);
        run();
    }

    /** Does not let a cancelled job hold up the others for long. */
    void tick() {
        if (!waiting.isEmpty() && waiting.element().isCancelled()) {
            worker.abortIfSlow();
        }
    }

    @Override
    public Solution fewestTurns(State from) {
        return SearchMessages.solutionIn(answerTo(() -> SearchMessages.fewestTurns(from)));
    }

    @Override
    public Solution leastDistance(State from) {
        return SearchMessages.solutionIn(answerTo(() -> SearchMessages.leastDistance(from)));
    }

    @Override
    public Level levelOf(Code code) {
        return SearchMessages.levelIn(answerTo(() -> SearchMessages.levelOf(code)));
    }

    private String answerTo(Supplier<String> question) {
        if (asked == answers.size()) {
            worker.ask(question.get());
            throw new Job.Postponed();
        }
        return answers.get(asked++);
    }

    private void take(String answer) {
        answers.add(answer);
        run();
    }

    private void run() {
        while (!waiting.isEmpty() && !worker.isBusy()) {
            asked = 0;
            try {
                waiting.element().run(log);
            } catch (Job.Postponed untilAnswered) {
                return;
            }
            answers.clear();
            finished.accept(waiting.remove());
        }
    }
}
