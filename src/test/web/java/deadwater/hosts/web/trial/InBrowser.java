package deadwater.hosts.web.trial;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Gives the page the function {@code trial(name, text)}. */
public final class InBrowser {
    @JSFunctor
    private interface Trial extends JSObject {
        String run(String name, String text);
    }

    private InBrowser() {}

    public static void main(String[] args) {
        offer((name, text) -> {
            try {
                return Trials.run(name, text);
            } catch (RuntimeException fault) {
                // JavaScript cannot read a Java exception.
                return "threw " + fault;
            }
        });
    }

    @JSBody(params = "run", script = "window.trial = run;")
    private static native void offer(Trial run);
}
