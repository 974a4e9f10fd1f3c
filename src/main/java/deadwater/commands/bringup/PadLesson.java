package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Pads.TeachingStep;
import deadwater.commands.bringup.Dialogue.Reply;
import deadwater.hosts.pi.input.LearntPad;
import deadwater.hosts.pi.input.PadLearner;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.leds.animation.Tempo;
import deadwater.leds.cards.PadPainter;
import java.util.Optional;

/** Puts the questions of a {@link PadLearner} in the terminal as well as on the panel. */
final class PadLesson {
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
        PadLearner learner = usb.askMaker(keyboardsToo);
        Optional<LearntPad> learnt = Optional.empty();
        try {
            while (learner.stage() != TeachingStep.OVER) {
                ask(learner, learner.asked());
            }
            learnt = learner.result();
            return learnt;
        } finally {
            usb.stopLearning(learnt.orElse(null));
        }
    }

    /** Whether the last word typed was skip, which before any press means that there are no buttons to try. */
    boolean typedSkip() {
        return typedSkip;
    }

    private void ask(PadLearner learner, Button button) {
        dialogue.say("Press " + button + " on the pad.");
        TeachingStep before = TeachingStep.ASKING;
        for (int waited = 0; learner.stage() != TeachingStep.OVER && learner.asked() == button; waited += LOOK_MILLIS) {
            int beat = Tempo.LIVELY.beats(waited);
            Reply reply = dialogue.awaitReply((canvas, elapsed) -> PadPainter.draw(canvas, learner, beat), LOOK_MILLIS);
            if (reply != null && reply.button() != null) {
                dialogue.say("That is a button on the header.");
                learner.passOver();
            } else if (reply != null && reply.answer() == Answer.SKIP) {
                typedSkip = true;
                learner.passOver();
            }
            learner.advance();
            if (learner.stage() == TeachingStep.TAKEN && before != TeachingStep.TAKEN) {
                dialogue.say("That one is taken. Press another for " + button + ".");
            }
            before = learner.stage();
        }
    }
}
