package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows slides one after another. Any press skips the rest, and does nothing else. */
public final class Slideshow extends DescribedScreen {

    private final List<Slide> slides;

    private final Tempo tempo;
    private final Destination then;
    private int index;
    private long shownAt;

    public Slideshow(List<Slide> slides, Tempo tempo, Destination then) {
        super(new Prompt(Input.ANY, Text.PROMPT_GO_ON));
        this.slides = slides;
        this.tempo = tempo;
        this.then = then;
    }

    @Override
    public void enter(long now) {
        shownAt = now;
    }

    @Override
    public Destination update(Presses presses, long now) {
        boolean slideIsOver = elapsed(now) >= slides.get(index).millis();
        if (presses.anyPressed() || (slideIsOver && index == slides.size() - 1)) {
            return then;
        }
        if (slideIsOver) {
            index++;
            shownAt = now;
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        slides.get(index).painter().paint(canvas, elapsed(now), now);
    }

    @Override
    public boolean isWatched() {
        return true;
    }

    private int elapsed(long now) {
        return (int) tempo.paced(now - shownAt);
    }

    @Override
    public Content content() {
        return slides.get(index).content();
    }

    @Override
    public String caption() {
        return slides.get(index).caption();
    }

    @Override
    public @Nullable AnimatedBoard animation() {
        return slides.get(index).animation();
    }
}
