package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.jobs.Job;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.Stage;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What plays when nobody does: the solver winning a level, the title, and in a kiosk the day's best visitors. */
public final class AttractLoop extends DescribedScreen {
    private final List<Slide> title;

    private final List<Stage> demoStages;
    private final Searches searches;
    private final Painters painters;
    private final Supplier<Optional<List<Integer>>> todaysBest;
    private int round;
    private Job<Solution> solution;
    private Screen show;

    /** There is at least one stage, and one slide of the title. */
    public AttractLoop(
            List<Stage> demoStages,
            Searches searches,
            Painters painters,
            List<Slide> title,
            Supplier<Optional<List<Integer>>> todaysBest) {
        super(new Prompt(Input.ANY, Text.PROMPT_PLAY));
        this.demoStages = demoStages;
        this.title = title;
        this.searches = searches;
        this.painters = painters;
        this.todaysBest = todaysBest;
        solution = searches.solve(level());
        show = withTitle(List.of());
    }

    @Override
    public void enter(long now) {
        show.enter(now);
    }

    @Override
    public void leave() {
        solution.cancel();
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (show.update(presses, now) != Go.NOWHERE) {
            show = withTitle(nextDemo());
            show.enter(now);
        }
        return Go.NOWHERE;
    }

    /** Empty if the solver has not won the next level, or not yet. */
    private List<Slide> nextDemo() {
        if (!solution.isDone()) {
            return List.of();
        }
        Level level = level();
        List<Move> moves = solution.result().moves();
        round = (round + 1) % demoStages.size();
        solution = searches.solve(level());
        return moves.isEmpty() ? List.of() : List.of(Demo.slide(painters, level, moves, Text.IDLE_DEMO.get()));
    }

    private Level level() {
        return demoStages.get(round).level();
    }

    private Screen withTitle(List<Slide> demo) {
        List<Slide> slides = new ArrayList<>(demo);
        slides.addAll(title);
        todaysBest.get().map(DayTable::slides).ifPresent(slides::addAll);
        return new Slideshow(slides, painters.tempo(), this);
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        show.draw(canvas, now, beat);
    }

    @Override
    public Content content() {
        return show.content();
    }

    @Override
    public String caption() {
        return show.caption();
    }

    @Override
    public @Nullable AnimatedBoard animation() {
        return show.animation();
    }
}
