package deadwater.commands.bringup;

import static deadwater.leds.driver.PanelKeys.MODULE;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Ink;
import deadwater.base.device.Sound;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.driver.Interview;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks a script's questions in the terminal and on the LEDs, and takes the answers from the buttons or the keyboard.
 *
 * <p>A script is straight-line code, but a tick must not block. So the script is run again from the top for each new
 * reply: it is given the earlier replies in order, and is suspended at the first question that has none.
 */
final class Dialogue extends BringUpStep implements Interview {
    /** Ends the script when the person has quit or gone away. */
    private static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Suspended extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * @param answer null if none came in time
     * @param button null if the answer was typed
     * @param held the {@link Button#bit}s that were down at that moment
     */
    record Reply(@Nullable Answer answer, @Nullable Button button, int held) {}

    private static final int TIMEOUT_MILLIS = 5 * 60_000;

    private final Queue<Answer> typed;
    private final PrintWriter out;
    private final Consumer<Dialogue> script;
    // The first is no reply, and only says which buttons were down at the start.
    private final List<Reply> replies = new ArrayList<>();
    private int replayed;
    private Animation animation = (canvas, elapsed) -> {};
    private int timeoutMillis;
    private long askedAt;

    /** The script must do the same for the same replies. */
    Dialogue(Handheld handheld, Queue<Answer> typed, PrintWriter out, Consumer<Dialogue> script) {
        super(handheld);
        this.typed = typed;
        this.out = out;
        this.script = script;
    }

    @Override
    boolean step(int buttons, long elapsed) {
        Button pressed = buttons == 0 ? null : Button.of(Integer.numberOfTrailingZeros(buttons));
        Answer answer = pressed != null ? Answer.of(pressed) : replies.isEmpty() ? null : typed.poll();
        if (answer == null && elapsed - askedAt < timeoutMillis) {
            return false;
        }
        replies.add(new Reply(answer, pressed, held()));
        askedAt = elapsed;
        replayed = 1;
        try {
            script.accept(this);
            return true;
        } catch (Suspended atNextQuestion) {
            return false;
        } catch (Abandoned left) {
            return true;
        }
    }

    @Override
    void paint(Canvas canvas, long elapsed) {
        animation.draw(canvas, elapsed - askedAt);
    }

    /** It is not known yet where the LEDs are, so each square of them shows the battery. */
    @Override
    void paintWarning(Canvas canvas, long elapsed) {
        if (CardLayout.of(canvas) == CardLayout.SCREEN) {
            super.paintWarning(canvas, elapsed);
            return;
        }
        for (int top = 0; top < canvas.height(); top += MODULE) {
            for (int left = 0; left < canvas.width(); left += MODULE) {
                Icon.BATTERY.bitmap().draw(canvas, left, top, Ink.TEXT);
            }
        }
    }

    /** Whether the script has got past all that it had done before the latest reply. */
    private boolean isLive() {
        return replayed == replies.size();
    }

    @Override
    public void say(String line) {
        if (isLive()) {
            out.println(line);
            out.flush();
        }
    }

    /** The {@link Button#bit}s that were down at the last reply, or else at the start. */
    int heldAtLastReply() {
        return replies.get(replayed - 1).held();
    }

    /** A typed quit is thrown, but MENU is returned, as it may be the button under test. */
    Reply awaitReply(Animation shown, int withinMillis) {
        if (isLive()) {
            animation = shown;
            timeoutMillis = withinMillis;
            throw new Suspended();
        }
        Reply reply = replies.get(replayed++);
        if (reply.answer() == Answer.QUIT && reply.button() == null) {
            throw new Abandoned();
        }
        return reply;
    }

    /** Takes a press and a typed word alike. */
    @Override
    public Button await(Animation shown) {
        while (true) {
            Answer answer = awaitReply(shown, TIMEOUT_MILLIS).answer();
            if (answer == null || answer == Answer.QUIT) {
                throw new Abandoned();
            }
            if (answer != Answer.SKIP && answer != Answer.UNCLEAR) {
                say("  " + answer);
                if (isLive()) {
                    speaker().play(Sound.SELECT);
                }
                return Button.of(answer.ordinal());
            }
            say("Type up, down, left, right, ok, back or quit.");
        }
    }
}
