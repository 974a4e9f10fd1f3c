package deadwater.gui.draw;

import java.util.LinkedHashSet;
import java.util.Set;

/** A surface that draws nothing, and keeps every string that is written on it or on its layers. */
public final class TextRecorder implements Surface {
    public final Set<String> texts = new LinkedHashSet<>();

    @Override
    public void text(String words, double size, Colour colour, double x, double y) {
        texts.add(words);
    }

    /** No text has a width, so none is wrapped or cut. */
    @Override
    public double textWidth(String words, double size) {
        return 0;
    }

    /** So low that painting the LEDs takes no time. */
    @Override
    public double pixelsPerUnit() {
        return 0.01;
    }

    @Override
    public void transformed(double a, double b, double c, double d, double e, double f, Runnable drawing) {
        drawing.run();
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        drawing.run();
    }

    @Override
    public boolean reaches(Box area) {
        return true;
    }

    @Override
    public Surface layer(int width, int height) {
        return this;
    }

    @Override
    public void fill(Paint paint, Shape shape) {}

    @Override
    public void stroke(Paint paint, double width, Shape shape, double[] dashes) {}

    @Override
    public void stamp(Surface layer, double x, double y) {}

    @Override
    public void stamp(Pixels pixels, double x, double y) {}
}
