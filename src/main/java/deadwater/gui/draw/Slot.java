package deadwater.gui.draw;

import java.util.function.Consumer;

/**
 * The part of the window in which one thing is drawn, in units of its own.
 *
 * @param left in the window's pixels, as is {@code top}
 * @param scale the pixels to one unit
 * @param width in units, as is {@code height}
 */
public record Slot(double left, double top, double scale, double width, double height) {
    /** The slot of something that is hidden. */
    public static final Slot NONE = new Slot(0, 0, 1, 0, 0);

    public void draw(Pen pen, Consumer<Pen> drawing) {
        // A shadow may fall a little outside its slot.
        if (width > 0 && pen.surface().reaches(pixels().grown(10 * scale))) {
            pen.at(left, top, scale, drawing);
        }
    }

    public boolean contains(Point pixel) {
        return pixels().contains(pixel);
    }

    public Point units(Point pixel) {
        return new Point((pixel.x() - left) / scale, (pixel.y() - top) / scale);
    }

    public Box pixels() {
        return pixels(new Box(0, 0, width, height));
    }

    public Box pixels(Box area) {
        return new Box(
                left + area.left() * scale, top + area.top() * scale, area.width() * scale, area.height() * scale);
    }
}
