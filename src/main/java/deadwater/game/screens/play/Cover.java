package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.game.model.Content;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slides on the panel over a board that is already in play. A press ends them, and counts on the board too. */
final class Cover implements Screen {
    private final Screen board;
    private final Slideshow slides;
    private final int skipping;
    private boolean isLifted;

    /** @param skipping the bits of the buttons that only end the slides. So do A and B on a slide that is not about the board. */
    Cover(List<Slide> slides, Tempo tempo, Screen board, int skipping) {
        this.board = board;
        this.slides = new Slideshow(slides, tempo, board);
        this.skipping = skipping;
    }

    @Override
    public void enter(long now) {
        board.enter(now);
        slides.enter(now);
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (skips(presses, Button.A) || skips(presses, Button.B)) {
            return board;
        }
        isLifted = isLifted || slides.update(presses, now) != Go.NOWHERE;
        Destination next = board.update(presses, now);
        // A change of screen forgets what is held, so it waits for the release.
        return next == Go.NOWHERE && isLifted && !presses.isAnyDown() ? board : next;
    }

    private boolean skips(Presses presses, Button button) {
        return !isLifted && presses.justPressed(button) && (button.isIn(skipping) || !showsBoard());
    }

    private boolean showsBoard() {
        return isLifted || slides.content() == Content.Plain.BOARD;
    }

    @Override
    public Destination handle(Request request, long now) {
        isLifted = true;
        return board.handle(request, now);
    }

    private Screen top() {
        return isLifted ? board : slides;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        top().draw(canvas, now, beat);
    }

    @Override
    public String caption() {
        return top().caption();
    }

    @Override
    public Content content() {
        return (showsBoard() ? board : slides).content();
    }

    @Override
    public List<Prompt> prompts() {
        return (showsBoard() ? board : slides).prompts();
    }

    @Override
    public @Nullable AnimatedBoard animation() {
        return board.animation();
    }

    @Override
    public @Nullable OnShow onShow() {
        return board.onShow();
    }

    @Override
    public boolean isWatched() {
        return !isLifted;
    }
}
