package deadwater.hosts.web;

import deadwater.gui.Gui;
import deadwater.gui.draw.Box;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps the canvas at one pixel for each of the screen's, and paints only what has changed. */
final class PageCanvas {
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.element("game");
    private final Set<Box> damage = new HashSet<>();
    private final Gui gui;
    private final Runnable painted;
    private CanvasSurface surface = new CanvasSurface(canvas, 1, 1);
    private double density = 1;
    private Box size = new Box(0, 0, 0, 0);

    PageCanvas(Gui gui, Runnable painted) {
        this.gui = gui;
        this.painted = painted;
    }

    void listen() {
        // After a reset of the GPU the canvas is blank, and has forgotten its font.
        canvas.addEventListener("contextrestored", (Event event) -> fit());
        watchSize(canvas, change -> {
            if (density != Window.current().getDevicePixelRatio() || !size.equals(laidOutSize())) {
                fit();
                paint();
            }
        });
        fit();
    }

    void repaint(Box area) {
        if (damage.isEmpty()) {
            Window.requestAnimationFrame(time -> paint());
        }
        double left = Math.floor(area.left() * density);
        double top = Math.floor(area.top() * density);
        damage.add(
                new Box(left, top, Math.ceil(area.right() * density) - left, Math.ceil(area.bottom() * density) - top));
    }

    /** Paints at once whatever is waiting for the next frame. */
    void paint() {
        if (damage.isEmpty()) {
            return;
        }
        List<Box> areas = List.copyOf(damage);
        damage.clear();
        surface.repair(areas, () -> {
            surface.fill(Gui.BACKGROUND, new Box(0, 0, canvas.getWidth(), canvas.getHeight()));
            surface.transformed(density, 0, 0, density, 0, 0, () -> gui.paint(surface));
        });
        painted.run();
    }

    private void fit() {
        density = Window.current().getDevicePixelRatio();
        size = laidOutSize();
        surface = new CanvasSurface(
                canvas, (int) Math.round(size.width() * density), (int) Math.round(size.height() * density));
        gui.resize(size.width(), size.height());
    }

    private Box laidOutSize() {
        return new Box(0, 0, canvas.getClientWidth(), canvas.getClientHeight());
    }

    @JSBody(
            params = {"element", "changed"},
            script = "deadwater.watchSize(element, changed);")
    private static native void watchSize(HTMLElement element, Dom.Callback<JSObject> changed);
}
