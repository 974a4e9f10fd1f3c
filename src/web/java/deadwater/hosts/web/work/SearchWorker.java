package deadwater.hosts.web.work;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.workers.Worker;

/** The page's end of a Web Worker that answers one of the {@link SearchMessages} at a time, and the worker's own end. */
public final class SearchWorker {
    // A new worker takes about this long to start, so a cancelled search is first given this long to end.
    private static final int ABORT_AFTER_MILLIS = 150;

    private final Consumer<String> answered;
    private @Nullable Worker worker;
    private @Nullable SearchMessages withoutWorker;
    private @Nullable String question;
    private double askedAt;

    SearchWorker(Consumer<String> answered) {
        this.answered = answered;
        open();
    }

    /** Runs in the worker. */
    public static void serve() {
        SearchMessages questions = new SearchMessages();
        Window.worker()
                .addEventListener(
                        "message",
                        (MessageEvent asked) -> Window.worker()
                                .postMessage(JSString.valueOf(questions.answer(asked.getDataAsString()))));
    }

    boolean isBusy() {
        return question != null;
    }

    void ask(String next) {
        question = next;
        askedAt = Performance.now();
        if (worker != null) {
            worker.postMessage(JSString.valueOf(next));
        } else if (withoutWorker != null) {
            SearchMessages questions = withoutWorker;
            Window.setTimeout(() -> take(questions.answer(next)), 0);
        }
    }

    /** Stops a search that is taking long. Nothing can interrupt a worker, so it is replaced. */
    void abortIfSlow() {
        if (worker != null && isBusy() && Performance.now() - askedAt > ABORT_AFTER_MILLIS) {
            open();
            take(SearchMessages.FAILED);
        }
    }

    private void open() {
        close();
        startWorker(this::use);
    }

    private void use(@Nullable Worker started) {
        worker = started;
        if (started == null) {
            // The site that shows the page forbids workers. A game that pauses now and then is better than none.
            withoutWorker = new SearchMessages();
        } else {
            started.addEventListener("message", (MessageEvent answer) -> take(answer.getDataAsString()));
            started.addEventListener("error", (Event failure) -> take(SearchMessages.FAILED));
        }
        if (question != null) {
            ask(question);
        }
    }

    private void close() {
        if (worker != null) {
            worker.terminate();
            worker = null;
        }
    }

    private void take(String answer) {
        question = null;
        answered.accept(answer);
    }

    @JSFunctor
    private interface Started extends JSObject {
        void with(@Nullable Worker worker);
    }

    /** Calls back later, with a worker that is serving, or with null if there can be none. See start.js. */
    @JSBody(params = "then", script = "deadwater.startWorker(then);")
    private static native void startWorker(Started then);
}
