package deadwater.game.screens;

import deadwater.base.device.Canvas;
import deadwater.base.jobs.Job;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** Stands in while a job runs beside the game. */
public final class WaitScreen extends DescribedScreen {
    private static final int STEPS = 8;

    private final BooleanSupplier isReady;
    private final Supplier<Destination> then;
    private final Destination back;
    private final Runnable giveUp;

    private WaitScreen(BooleanSupplier isReady, Supplier<Destination> then, Destination back, Runnable giveUp) {
        super(new Prompt(Input.B, Text.PROMPT_GIVE_UP));
        this.isReady = isReady;
        this.then = then;
        this.back = back;
        this.giveUp = giveUp;
        describe(new Content.Notice(Icon.QUESTION, ""), Text.WAIT_CAPTION.get());
    }

    /** Goes on with a job's result, by way of this screen if it is not ready. Giving up cancels the job. */
    public static <T> Destination until(Job<T> job, Function<T, Destination> then, Destination back) {
        Supplier<Destination> next = () -> then.apply(job.result());
        return job.isDone() ? next.get() : new WaitScreen(job::isDone, next, back, job::cancel);
    }

    /** The same, for work that goes on if the player gives up. */
    public static Destination until(BooleanSupplier isReady, Supplier<Destination> then, Destination back) {
        return isReady.getAsBoolean() ? then.get() : new WaitScreen(isReady, then, back, () -> {});
    }

    @Override
    public void leave() {
        giveUp.run();
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (isReady.getAsBoolean()) {
            return then.get();
        }
        return presses.wantsBack() ? back : Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        // Most jobs end within a beat, and a card that came and went so fast would only be a flash.
        if (beat > 0) {
            Card.draw(canvas, Icon.QUESTION, "", beat);
            Card.position(canvas, beat % STEPS, STEPS);
        }
    }
}
