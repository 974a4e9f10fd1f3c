package deadwater.screens;

import deadwater.device.Canvas;
import deadwater.view.art.Icon;
import deadwater.view.card.Card;
import deadwater.view.model.Content;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import deadwater.work.Job;
import java.util.List;
import java.util.function.Function;

/** Stands in while a job runs beside the game. */
public final class WaitScreen<T> implements Screen {
    private static final int STEPS = 8;
    private static final Content CONTENT = new Content.Notice(Icon.QUESTION, "");
    private static final List<Prompt> PROMPTS = List.of(new Prompt(Control.B, "give up"));

    private final Job<T> job;
    private final Function<T, Destination> then;
    private final Destination back;
    private final boolean ownsJob;

    private WaitScreen(Job<T> job, Function<T, Destination> then, Destination back, boolean ownsJob) {
        this.ownsJob = ownsJob;
        this.job = job;
        this.then = then;
        this.back = back;
    }

    /** Goes on with a job's result, by way of this screen if it is not ready. Giving up cancels the job. */
    public static <T> Destination until(Job<T> job, Function<T, Destination> then, Destination back) {
        return job.isDone() ? then.apply(job.result()) : new WaitScreen<>(job, then, back, true);
    }

    /** The same, for a job that goes on if the player gives up. */
    public static <T> Destination watching(Job<T> job, Function<T, Destination> then, Destination back) {
        return job.isDone() ? then.apply(job.result()) : new WaitScreen<>(job, then, back, false);
    }

    @Override
    public void leave() {
        if (ownsJob) {
            job.cancel();
        }
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (job.isDone()) {
            return then.apply(job.result());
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

    @Override
    public Content content() {
        return CONTENT;
    }

    @Override
    public String caption() {
        return "Thinking.";
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
