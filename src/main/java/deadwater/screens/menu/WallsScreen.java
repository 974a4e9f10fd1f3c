package deadwater.screens.menu;

import deadwater.core.Level;
import deadwater.device.Button;
import deadwater.device.Canvas;
import deadwater.device.Shades;
import deadwater.puzzle.campaign.Campaign;
import deadwater.save.Preferences.ChosenWalls;
import deadwater.screens.Adjustments;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.Presses;
import deadwater.screens.Screen;
import deadwater.view.AnimatedBoard;
import deadwater.view.Tempo;
import deadwater.view.art.Icon;
import deadwater.view.board.BoardPainter;
import deadwater.view.card.Card;
import deadwater.view.model.Content;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import java.util.List;

/**
 * Shows one board with dim walls and with plain ones, since only the owner's eyes can judge the shimmer of dim walls on
 * their panel. Left alone it shows the present way, the other, and the present again.
 */
public final class WallsScreen implements Screen {
    private static final int CARD_MILLIS = 1_600;
    private static final int SHOWING_MILLIS = 5_000;
    private static final List<Prompt> PROMPTS = List.of(
            new Prompt(Control.PAD, "switch"), new Prompt(Control.A, "keep this"), new Prompt(Control.B, "back"));
    private static final Content.Notice DIM = new Content.Notice(Icon.SUN, "DIM");
    private static final Content.Notice PLAIN = new Content.Notice(Icon.SUN, "PLAIN");

    private final Painters painters;
    private final Destination back;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    private final boolean wasDim;
    private boolean dim;
    private int switchesOwed = 2;
    private long shownAt;

    public WallsScreen(Painters painters, Destination back) {
        this.painters = painters;
        this.back = back;
        // A level with a shark, a zombie and many walls.
        Level sample = Campaign.worlds().get(2).stages().get(0).level();
        animation = new AnimatedBoard(sample);
        painter = painters.of(sample);
        dim = wasDim = painters.display().shades() == Shades.TWO_TONES;
    }

    @Override
    public void enter(long now) {
        shownAt = now;
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A) || presses.wantsBack()) {
            boolean keepDim = presses.justPressed(Button.A) ? dim : wasDim;
            Adjustments adjustments = painters.adjustments();
            adjustments.change(adjustments.preferences().withWalls(keepDim ? ChosenWalls.DIM : ChosenWalls.PLAIN));
            return back;
        }
        boolean pressed = presses.pressedDirection() != null;
        if (pressed || (switchesOwed > 0 && now - shownAt >= SHOWING_MILLIS)) {
            switchesOwed = pressed ? 0 : switchesOwed - 1;
            dim = !dim;
            painters.display().dimWalls(dim);
            shownAt = now;
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        if (now - shownAt < CARD_MILLIS) {
            Card.draw(canvas, content().icon(), content().word(), Tempo.LIVELY.beats(now - shownAt));
        } else {
            painters.update(painter);
            painter.paint(canvas, animation, now);
        }
    }

    @Override
    public Content.Notice content() {
        return dim ? DIM : PLAIN;
    }

    @Override
    public String caption() {
        return dim
                ? "Dim walls are the easier to read, but may shimmer on a real panel."
                : "Plain walls are steady on any panel.";
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
