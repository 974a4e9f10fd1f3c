package deadwater.leds.driver;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The person whom a {@link Panel#survey} asks what the panel shows. If they quit, the survey ends by an exception. */
public interface Interview {
    int SWEEP_STEPS = 8;
    int BLINK_MILLIS = 300;

    /**
     * The place of a light that crosses eight LEDs again and again, or -1 during the pause that keeps its jump back from
     * being taken for the movement. Surveys ask which way something moves, because on a dark panel nobody can see which
     * edge a still light is on.
     */
    static int sweepStep(long elapsedMillis) {
        int stepMillis = 110;
        int pauseSteps = 4;
        int step = (int) (elapsedMillis / stepMillis % (SWEEP_STEPS + pauseSteps));
        return step < SWEEP_STEPS ? step : -1;
    }

    /** What the LEDs show during a question. The canvas is dark at each call. */
    interface Animation {
        void draw(Canvas canvas, long elapsedMillis);
    }

    void say(String line);

    /** Waits for a direction, for A (which is ok or yes) or for B (back or no). They may be pressed or typed. */
    Button await(Animation animation);

    /** The way from one square of 8x8 LEDs to another, in squares. */
    record Walk(int right, int down) {}

    /** Asks for the way from the square with this number to the one with the next. Null if the person goes back. */
    default @Nullable Walk walk(int from, Consumer<Canvas> steady, Consumer<Canvas> blinking) {
        say("Walk from the steady " + from + " to the blinking " + (from + 1)
                + ": one direction for each square of 8x8 that you move by, then A (ok).");
        Animation both = (canvas, elapsed) -> {
            steady.accept(canvas);
            if (elapsed / BLINK_MILLIS % 2 == 0) {
                blinking.accept(canvas);
            }
        };
        int right = 0;
        int down = 0;
        for (Button step = await(both); step != Button.B; step = await(both)) {
            if (step == Button.A) {
                return new Walk(right, down);
            }
            right += step == Button.RIGHT ? 1 : step == Button.LEFT ? -1 : 0;
            down += step == Button.DOWN ? 1 : step == Button.UP ? -1 : 0;
        }
        return null;
    }

    default Button ask(String question, Animation animation) {
        say(question);
        return await(animation);
    }

    /** Asks until the answer is yes or no. */
    default boolean confirms(String question, Animation animation) {
        Button answer;
        do {
            answer = ask(question + " A (yes) or B (no).", animation);
        } while (answer != Button.A && answer != Button.B);
        return answer == Button.A;
    }
}
