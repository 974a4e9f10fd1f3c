package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Presses;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Distances;
import deadwater.rules.Move;
import java.util.Objects;

/**
 * The laboratory: the board stands still, and the pad goes through the zombies' search a stage at a time. A goes back with
 * the search left on show, and B without it.
 */
public final class LabScreen extends DescribedScreen {
    private final AnimatedBoard animation;
    private final Painters painters;
    private final BoardPainter painter;
    private final Destination back;
    private final Search search;

    private LabCards cards;
    private long stageSince;

    public LabScreen(AnimatedBoard animation, Painters painters, Destination back) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_NEXT_AND_BACK),
                new Prompt(Input.A, Text.PROMPT_KEEP_IT_ON),
                new Prompt(Input.B, Text.PROMPT_SWITCH_IT_OFF));
        this.animation = animation;
        this.painters = painters;
        this.back = back;
        painter = painters.of(animation.level());
        animation.showSearch(true);
        search = Objects.requireNonNull(animation.search());
        goTo(0);
    }

    @Override
    public void enter(long now) {
        stageSince = now;
    }

    private void goTo(int stage) {
        search.goTo(stage);
        describe(Content.Plain.LAB, search.sentence());
        cards = new LabCards(search);
    }

    @Override
    public void leave() {
        search.goTo(Search.WHOLE);
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A) || presses.wantsBack()) {
            return close(presses.justPressed(Button.A));
        }
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            int stage = stageAfter(move);
            if (stage != search.stage()) {
                painters.settings().play(Sound.STEP);
                goTo(stage);
                stageSince = now;
            } else if (presses.pressedDirection() != null) {
                painters.settings().play(Sound.BUMP);
            }
        }
        return Go.NOWHERE;
    }

    /** Left and right go one stage. Up goes to the start, and down past the rest of the rings. */
    private int stageAfter(Move move) {
        int wanted = switch (move) {
            case UP -> 0;
            case DOWN -> Math.max(search.lastRing(), search.stage() + 1);
            default -> search.stage() + move.columnStep();
        };
        return Math.max(0, Math.min(search.lastStage(), wanted));
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.PointAt click
                && click.cell() >= 0
                && click.cell() < animation.level().grid().cells()
                && search.ringOf(click.cell()) != Distances.NO_PATH) {
            goTo(search.ringOf(click.cell()));
            stageSince = now;
        }
        return request == Request.Shortcut.LAB ? close(false) : Go.NOWHERE;
    }

    private Destination close(boolean keepSearch) {
        painters.settings().showSearch(keepSearch);
        animation.showSearch(keepSearch);
        return back;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        animation.settle(now);
        painters.update(painter);
        painter.note(caption());
        // Cards change on the same beat as the board's idle motion. Between two beats they would add a flash.
        int stageBeat = painters.tempo().beats(now) - painters.tempo().beats(stageSince);
        if (painter.hasRoomFor(caption()) || !cards.draw(canvas, stageBeat)) {
            painter.paintStage(canvas, animation, search, stageBeat, now);
        }
    }

    @Override
    public AnimatedBoard animation() {
        return animation;
    }

    @Override
    public boolean holdsWork() {
        return true;
    }
}
