package deadwater.game;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Pads;
import deadwater.base.device.Pads.TeachingStep;
import deadwater.leds.cards.PadPainter;
import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** A picture of a pad's lesson is named by its panel, its stage, its button and its beat. */
class ReferencePadPicturesTest {
    private record Question(TeachingStep stage, Button asked, int percentLeft) implements Pads.Teaching {
        @Override
        public void dismiss() {}
    }

    private final ReferencePictures pictures = new ReferencePictures("pad-lesson");

    @Test
    void theQuestionsLookAsTheyDid() throws IOException {
        shoot(16, 16, TeachingStep.GREETING, Button.UP, 0);
        shoot(16, 16, TeachingStep.ASKING, Button.UP, 0);
        shoot(16, 16, TeachingStep.ASKING, Button.A, 0);
        shoot(16, 16, TeachingStep.ASKING, Button.A, 10);
        shoot(16, 16, TeachingStep.TAKEN, Button.B, 0);
        shoot(16, 16, TeachingStep.ASKING, Button.MENU, 0);
        shoot(16, 16, TeachingStep.CHECKING, Button.A, 0);
        shoot(8, 8, TeachingStep.ASKING, Button.A, 16);
        shoot(32, 8, TeachingStep.ASKING, Button.LEFT, 0);
        shoot(128, 64, TeachingStep.ASKING, Button.A, 0);
        pictures.compare();
    }

    private void shoot(int width, int height, TeachingStep stage, Button asked, int beat) {
        Canvas canvas = new Canvas(width, height);
        PadPainter.draw(canvas, new Question(stage, asked, 75), beat);
        String name = width + "x" + height + ", " + stage + " " + asked + " " + beat;
        pictures.add(name.toLowerCase(Locale.ROOT), canvas.toString());
    }
}
