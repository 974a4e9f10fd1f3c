package deadwater.commands.bringup;

import deadwater.base.config.ConfigValue;
import deadwater.base.device.Button;
import deadwater.commands.bringup.Dialogue.Reply;
import deadwater.hosts.pi.Pinout;
import deadwater.leds.driver.TestPicture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for each wired button in turn, and tells a dead one from a stuck one and from crossed wires. */
final class ButtonCheck {
    private static final int TIMEOUT_MILLIS = 20_000;

    private final Dialogue dialogue;
    private final Pinout pinout;
    private final List<String> faults;
    private boolean skipped;

    /** @param faults gains a line for each button that does not work, with its fix */
    ButtonCheck(Dialogue dialogue, Pinout pinout, List<String> faults) {
        this.faults = faults;
        this.dialogue = dialogue;
        this.pinout = pinout;
    }

    void run() {
        dialogue.say("First, the buttons. If there are none yet, type skip.");
        int stuck = dialogue.heldAtLastReply();
        for (int next = 0; next < Button.COUNT && !skipped; next++) {
            Button button = Button.of(next);
            if (button.isIn(stuck & dialogue.heldAtLastReply())) {
                fault(button + " is always pressed: " + whyStuck(button));
            } else if (pinout.buttons().containsKey(button)) {
                check(button);
            }
        }
    }

    private String whyStuck(Button button) {
        String rail = pinout.buttonsActive().rail();
        if (pinout.inverted().contains(button)) {
            return pin(button) + " is not joined to " + rail
                    + ". Check its wires. If the switch is normally open, take " + ConfigValue.nameOf(button)
                    + " out of buttons-inverted.";
        }
        return pin(button) + " is joined to " + rail + ". A four-legged switch may need a quarter turn."
                + " If the switch is normally closed, add " + ConfigValue.nameOf(button) + " to buttons-inverted.";
    }

    private void check(Button wanted) {
        dialogue.say("Press " + wanted + ".");
        Button got = awaitPress();
        if (got != null && got != wanted) {
            // The first time, it may have been the finger that was wrong.
            dialogue.say("That reads as " + got + ". Press " + wanted + " again.");
            got = awaitPress();
        }
        if (got == null && !skipped) {
            String rail = pinout.buttonsActive().rail();
            fault(wanted + " does nothing: "
                    + (pinout.inverted().contains(wanted)
                            ? "look for a short between " + pin(wanted) + " and " + rail + "."
                            : "check its wires, from " + pin(wanted) + " and to " + rail + "."));
        } else if (got != null && got != wanted) {
            fault(wanted + " is wired to " + pin(got) + ". Move it to " + pin(wanted)
                    + ", or change those keys to match.");
        }
    }

    private @Nullable Button awaitPress() {
        while (true) {
            Reply reply = dialogue.awaitReply((frame, elapsed) -> TestPicture.draw(frame), TIMEOUT_MILLIS);
            if (reply.answer() == null) {
                return null;
            }
            if (reply.button() != null) {
                return reply.button();
            }
            if (reply.answer() == Answer.SKIP) {
                skipped = true;
                return null;
            }
            dialogue.say("Press the button itself, or type skip.");
        }
    }

    /** A button without a pin can only have been pressed on USB. */
    private String pin(Button button) {
        return pinout.buttons().containsKey(button)
                ? String.valueOf(pinout.buttons().get(button))
                : "a USB pad";
    }

    private void fault(String causeAndFix) {
        faults.add(causeAndFix);
        dialogue.say(causeAndFix);
    }
}
