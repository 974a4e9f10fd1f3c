package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Pads.TeachingStep;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pads.PadLearner;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.leds.animation.Tempo;
import deadwater.leds.cards.PadPainter;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Puts the questions of a {@link PadLearner} in the terminal as well as on the panel. Skipping the first skips them all. */
final class PadLesson extends BringUpStep {
    private final Queue<Answer> typed;
    private final PrintWriter out;
    private final UsbButtons usb;
    private final PadLearner learner;
    private @Nullable Button asked;
    private long askedAt;
    private boolean wasTaken;
    private boolean typedSkip;

    /** @param keyboardsToo false if the person may be typing on one */
    PadLesson(Handheld handheld, Queue<Answer> typed, PrintWriter out, UsbButtons usb, boolean keyboardsToo) {
        super(handheld);
        this.typed = typed;
        this.out = out;
        this.usb = usb;
        out.println("Teach the game your USB pad. To pass over a button, type skip.");
        learner = usb.askMaker(keyboardsToo);
    }

    @Override
    boolean step(int pressed, long elapsed) {
        if (learner.asked() != asked) {
            asked = learner.asked();
            askedAt = elapsed;
            out.println("Press " + asked + " on the pad.");
        }
        Answer word = pressed == 0 ? typed.poll() : null;
        if (pressed != 0) {
            out.println("That is a button on the header.");
        }
        if (pressed != 0 || word == Answer.SKIP) {
            typedSkip |= pressed == 0;
            learner.passOver();
        }
        learner.advance();
        boolean isTaken = learner.stage() == TeachingStep.TAKEN;
        if (isTaken && !wasTaken) {
            out.println("That one is taken. Press another for " + asked + ".");
        }
        wasTaken = isTaken;
        out.flush();
        return word == Answer.QUIT || isFinished();
    }

    @Override
    void paint(Canvas canvas, long elapsed) {
        PadPainter.draw(canvas, learner, Tempo.LIVELY.beats(elapsed - askedAt));
    }

    /** What was learnt is in use from now on. */
    @Override
    protected void finish() {
        usb.stopLearning(result().orElse(null));
    }

    /** False if the person has quit. */
    boolean isFinished() {
        return learner.stage() == TeachingStep.OVER;
    }

    Optional<LearntPad> result() {
        return isFinished() ? learner.result() : Optional.empty();
    }

    /** Whether the person typed skip before any press, which means that there are no buttons to try. */
    boolean skippedAll() {
        return typedSkip && result().isEmpty();
    }
}
