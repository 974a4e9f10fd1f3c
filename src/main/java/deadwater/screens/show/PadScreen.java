package deadwater.screens.show;

import deadwater.device.Canvas;
import deadwater.device.Pads;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Presses;
import deadwater.screens.Screen;
import deadwater.view.Tempo;
import deadwater.view.art.Icon;
import deadwater.view.card.PadPainter;
import deadwater.view.model.Content;
import deadwater.view.model.Prompt;
import java.util.List;

/** Covers the game while a pad is asked for its buttons. The presses that reach it come from other devices. */
public final class PadScreen implements Screen {
    private static final Content NOTICE = new Content.Notice(Icon.PAD, "PAD");
    private static final List<Prompt> PROMPTS = List.of(new Prompt(Prompt.Control.B, "back"));

    private final Pads.Lesson lesson;
    private final Tempo tempo;
    private Pads.Stage stage;
    private long stageBeganAt;

    public PadScreen(Pads.Lesson lesson, Tempo tempo) {
        this.lesson = lesson;
        this.tempo = tempo;
        stage = lesson.stage();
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
    public Content content() {
        return NOTICE;
    }

    @Override
    public String caption() {
        return PadPainter.sentence(lesson);
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
