package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Shades;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.progress.Preferences.ChosenWalls;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Settings;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.cards.Card;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;

/**
 * Shows one board with dim walls and with plain ones, since only the owner's eyes can judge the shimmer of dim walls on
 * their panel. Left alone it shows the present way, the other, and the present again.
 */
public final class WallsScreen extends DescribedScreen {
    private static final int CARD_MILLIS = 1_600;
    private static final int SHOWING_MILLIS = 5_000;

    private final Painters painters;
    private final Destination back;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    private final boolean wasDim;
    private boolean dim;
    private int switchesLeft = 2;
    private long shownAt;

    public WallsScreen(Painters painters, Destination back) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_SWITCH),
                new Prompt(Input.A, Text.PROMPT_KEEP_THIS),
                new Prompt(Input.B, Text.PROMPT_BACK));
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
            Settings settings = painters.settings();
            settings.change(settings.preferences().withWalls(keepDim ? ChosenWalls.DIM : ChosenWalls.PLAIN));
            return back;
        }
        boolean pressed = presses.pressedDirection() != null;
        if (pressed || (switchesLeft > 0 && now - shownAt >= SHOWING_MILLIS)) {
            switchesLeft = pressed ? 0 : switchesLeft - 1;
            dim = !dim;
            painters.display().dimWalls(dim);
            shownAt = now;
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        if (now - shownAt < CARD_MILLIS) {
            Card.draw(canvas, Icon.SUN, word(), Tempo.LIVELY.beats(now - shownAt));
        } else {
            painters.update(painter);
            painter.paint(canvas, animation, now);
        }
    }

    @Override
    public Content.Notice content() {
        return new Content.Notice(Icon.SUN, word());
    }

    private String word() {
        return dim ? Text.WALLS_DIM_LED.get() : Text.WALLS_PLAIN_LED.get();
    }

    @Override
    public String caption() {
        return dim ? Text.WALLS_DIM.get() : Text.WALLS_PLAIN.get();
    }
}
