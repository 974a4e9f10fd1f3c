package deadwater.bringup;

import deadwater.bringup.Dialogue.Reply;
import deadwater.device.Button;
import deadwater.pi.input.LearntPad;
import deadwater.pi.input.PadLearner;
import deadwater.pi.input.PadLearner.Progress;
import deadwater.pi.input.UsbButtons;
import java.util.Optional;

/** Asks for each button on a USB pad, and learns which control it is. */
final class PadLesson {
    private static final int PATIENCE_MILLIS = 60_000;
    private static final int LOOK_MILLIS = 20;

    private final Dialogue dialogue;
    private final UsbButtons usb;
    private boolean typedSkip;

    PadLesson(Dialogue dialogue, UsbButtons usb) {
        this.dialogue = dialogue;
        this.usb = usb;
    }

    /**
     * What was learnt is in use from now on. Passing over the first button passes over them all.
     *
     * @param keyboardsToo false if the person may be typing on one
     */
    Optional<LearntPad> run(boolean keyboardsToo) {
        dialogue.say("Teach the game your USB pad. To pass over a button, type skip.");
        PadLearner learner = usb.startLearning(keyboardsToo);
        for (Button button : Button.values()) {
            if (!learn(learner, button) && learner.result().isEmpty()) {
                break;
            }
        }
        Optional<LearntPad> learnt = learner.result();
        usb.stopLearning(learnt.orElse(null));
        return learnt;
    }

    /** Whether the last word typed was skip, which before any press means that there are no buttons to try. */
    boolean typedSkip() {
        return typedSkip;
    }

    private boolean learn(PadLearner learner, Button button) {
        dialogue.say("Press " + button + " on the pad.");
        for (int waited = 0; waited < PATIENCE_MILLIS; waited += LOOK_MILLIS) {
            Reply reply = dialogue.awaitReply((canvas, elapsed) -> TestPicture.draw(canvas), LOOK_MILLIS);
            if (reply != null && reply.button() != null) {
                dialogue.say("That is a button on the header.");
                return false;
            }
            if (reply != null && reply.answer() == Answer.SKIP) {
                typedSkip = true;
                return false;
            }
            Progress progress = learner.learn(button);
            if (progress == Progress.LEARNT) {
                return true;
            }
            if (progress == Progress.TAKEN) {
                dialogue.say("That one is taken. Press another for " + button + ".");
            }
        }
        return false;
    }
}
