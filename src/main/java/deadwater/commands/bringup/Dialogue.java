package deadwater.commands.bringup;

import static deadwater.leds.driver.PanelKeys.MODULE;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Sound;
import deadwater.leds.driver.Interview;
import java.io.PrintWriter;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Says things in the terminal, and keeps the LEDs going until the answer comes from a button or the keyboard. */
final class Dialogue implements Interview {
    /** The person has quit or gone away. */
    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int FRAME_MILLIS = 10;
    private static final int PATIENCE_MILLIS = 5 * 60_000;

    private final Handheld handheld;
    private final Queue<Answer> typed;
    private final PrintWriter out;
    private final Canvas canvas;
    private int held;

    Dialogue(Handheld handheld, Queue<Answer> typed, PrintWriter out) {
        this.handheld = handheld;
        this.typed = typed;
        this.out = out;
        canvas = new Canvas(handheld.display().width(), handheld.display().height());
        held = handheld.buttons().poll(handheld.clock().millis());
    }

    @Override
    public void say(String line) {
        out.println(line);
        out.flush();
    }

    /** The {@link Button#bit}s that are down. */
    int held() {
        return held;
    }

    /** Takes a press and a typed word alike. If the person quits or goes away, it throws {@link Abandoned}. */
    @Override
    public Button await(Animation animation) {
        while (true) {
            Reply reply = awaitReply(animation, PATIENCE_MILLIS);
            if (reply == null || reply.answer() == Answer.QUIT) {
                throw new Abandoned();
            }
            if (reply.answer() != Answer.SKIP && reply.answer() != Answer.UNCLEAR) {
                say("  " + reply.answer());
                handheld.speaker().play(Sound.SELECT);
                return Button.of(reply.answer().ordinal());
            }
            say("Type up, down, left, right, ok, back or quit.");
        }
    }

    @Override
    public Canvas testPicture(int width, int height) {
        Canvas picture = new Canvas(width, height);
        TestPicture.draw(picture);
        return picture;
    }

    @Override
    public Canvas numberedModule(int number) {
        Canvas module = new Canvas(MODULE, MODULE);
        TestPicture.drawModule(module, number, 0, 0);
        return module;
    }

    @Override
    public Canvas letter(char letter, int width, int height) {
        return TestPicture.letter(letter, width, height);
    }

    /** An answer, and the button that gave it unless it was typed. */
    record Reply(Answer answer, @Nullable Button button) {}

    /** Null if nothing came in time. A typed quit is thrown, but MENU is returned, as it may be the button under test. */
    @Nullable
    Reply awaitReply(Animation animation, int patienceMillis) {
        long start = handheld.clock().millis();
        for (long now = start;
                now - start < patienceMillis;
                now = handheld.clock().millis()) {
            if (handheld.buttons().ended()) {
                throw new Abandoned();
            }
            canvas.clear();
            animation.draw(canvas, now - start);
            handheld.display().show(canvas, now);
            handheld.watchdog().feed(now);
            handheld.clock().sleep(FRAME_MILLIS);
            int before = held;
            held = handheld.buttons().poll(handheld.clock().millis());
            if ((held & ~before) != 0) {
                Button button = Button.of(Integer.numberOfTrailingZeros(held & ~before));
                return new Reply(Answer.of(button), button);
            }
            Answer word = typed.poll();
            if (word == Answer.QUIT) {
                throw new Abandoned();
            }
            if (word != null) {
                return new Reply(word, null);
            }
        }
        return null;
    }
}
