package deadwater.gui.draw;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The still part of a view, kept as a layer at the screen's resolution. Drawing it is most of the cost of a frame. */
public final class Backdrop {
    private @Nullable Surface layer;
    private List<Object> drawnFor = List.of();

    /** Runs the drawing only if the scale, the area or the subject that it shows has changed. */
    public void paint(Pen pen, Box area, Object subject, Consumer<Pen> drawing) {
        Surface surface = pen.surface();
        double scale = surface.pixelsPerUnit();
        List<Object> wanted = List.of(scale, area, subject);
        if (layer == null || layer.isLost() || !wanted.equals(drawnFor)) {
            layer = surface.layer((int) (area.width() * scale) + 1, (int) (area.height() * scale) + 1);
            new Pen(layer).at(-area.left() * scale, -area.top() * scale, scale, drawing);
            drawnFor = wanted;
        }
        surface.stamp(layer, area.centreX(), area.centreY());
    }
}
