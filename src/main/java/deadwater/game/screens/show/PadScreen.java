package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.device.Pads;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.PadPainter;

/** Covers the game while a pad is asked for its buttons. The presses that reach it come from other devices. */
public final class PadScreen extends DescribedScreen {

    private final Pads.Teaching lesson;
    private final Tempo tempo;
    private Pads.TeachingStep stage;
    private long stageBeganAt;

    public PadScreen(Pads.Teaching lesson, Tempo tempo) {
        super(new Prompt(Prompt.Input.B, Text.PROMPT_BACK));
        this.lesson = lesson;
        this.tempo = tempo;
        stage = lesson.stage();
        describe(new Content.Notice(Icon.PAD, Text.MENU_PAD_LED.get()), "");
    }

    @Override
    public void enter(long now) {
        stageBeganAt = now;
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.wantsBack()) {
            lesson.dismiss();
        }
        if (lesson.stage() != stage) {
            stage = lesson.stage();
            stageBeganAt = now;
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        PadPainter.draw(canvas, lesson, tempo.beats(now - stageBeganAt));
    }

    @Override
    public String caption() {
        return PadPainter.sentence(lesson);
    }
}
