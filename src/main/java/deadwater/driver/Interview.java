package deadwater.driver;

import deadwater.device.Button;
import deadwater.device.Canvas;

/** The person whom a {@link Panel#survey} asks what the panel shows. If they quit, the survey ends by an exception. */
public interface Interview {
    int SWEEP_STEPS = 8;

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

    /** A picture that looks wrong if any part of the panel is turned, mirrored or out of place. */
    Canvas testPicture(int width, int height);

    /** One 8x8 module of the test picture, with this number. */
    Canvas numberedModule(int number);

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
