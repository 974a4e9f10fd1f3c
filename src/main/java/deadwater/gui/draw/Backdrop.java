package deadwater.gui.draw;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The still part of a view, kept as a layer at the screen's resolution. Drawing it is most of the cost of a frame. */
public final class Backdrop {
    private @Nullable Surface layer;
    private @Nullable Object drawnSubject;
    private @Nullable Box drawnArea;
    private double drawnScale;

    /** Runs the drawing only if the scale, the area or the subject that it depends on, has changed. */
    public void paint(Pen pen, Box area, Object subject, Consumer<Pen> drawing) {
        Surface surface = pen.surface();
        double scale = surface.pixelsPerUnit();
        if (layer == null || scale != drawnScale || !area.equals(drawnArea) || !subject.equals(drawnSubject)) {
            layer = surface.layer((int) (area.width() * scale) + 1, (int) (area.height() * scale) + 1);
            new Pen(layer).at(-area.left() * scale, -area.top() * scale, scale, drawing);
            drawnArea = area;
            drawnScale = scale;
            drawnSubject = subject;
        }
        surface.stamp(layer, area.centreX(), area.centreY());
    }
}
