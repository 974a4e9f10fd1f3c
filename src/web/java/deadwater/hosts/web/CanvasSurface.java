package deadwater.hosts.web;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** Draws on a canvas element. */
final class CanvasSurface implements Surface, Shape.Tracer {
    // Every text is this font, scaled, so that its width is in proportion to its size and the font is parsed once.
    private static final int FONT_PIXELS = 32;
    private static final String FONT = "bold " + FONT_PIXELS + "px system-ui, sans-serif";
    private static final int OPAQUE = 0xFF000000;

    private record Transform(double a, double b, double c, double d, double e, double f) {
        Transform then(double a2, double b2, double c2, double d2, double e2, double f2) {
            return new Transform(
                    a * a2 + c * b2, b * a2 + d * b2, a * c2 + c * d2, b * c2 + d * d2, x(e2, f2), y(e2, f2));
        }

        double x(double x, double y) {
            return a * x + c * y + e;
        }

        double y(double x, double y) {
            return b * x + d * y + f;
        }
    }

    private final HTMLCanvasElement element;
    private final CanvasRenderingContext2D canvas;
    private Transform transform = new Transform(1, 0, 0, 1, 0, 0);
    // In real pixels. Null while everything is being painted.
    private @Nullable List<Box> damage;
    private boolean lost;

    /** Makes the canvas this many real pixels, which clears it. */
    CanvasSurface(HTMLCanvasElement element, int width, int height) {
        this.element = element;
        element.setWidth(Math.max(1, width));
        element.setHeight(Math.max(1, height));
        canvas = (CanvasRenderingContext2D) element.getContext("2d");
        canvas.setLineCap("round");
        canvas.setLineJoin("round");
        canvas.setFont(FONT);
    }

    /** Runs a drawing that changes only these areas, which are whole real pixels. */
    void repair(List<Box> areas, Runnable drawing) {
        damage = areas;
        clipped(Shape.all(areas), drawing);
        damage = null;
    }

    @Override
    public void fill(Paint paint, Shape shape) {
        setFill(canvas, style(paint));
        trace(shape);
        canvas.fill();
    }

    @Override
    public void stroke(Paint paint, double width, Shape shape, double[] dashes) {
        trace(shape);
        if (dashes.length > 0) {
            setDashes(canvas, dashes);
        }
        stroke(canvas, style(paint), width);
        if (dashes.length > 0) {
            setDashes(canvas, new double[0]);
        }
    }

    @Override
    public void text(String words, double size, Colour colour, double x, double y) {
        setFill(canvas, style(colour));
        transformed(size / FONT_PIXELS, 0, 0, size / FONT_PIXELS, x, y, () -> canvas.fillText(words, 0, 0));
    }

    @Override
    public double textWidth(String words, double size) {
        return canvas.measureText(words).getWidth() * size / FONT_PIXELS;
    }

    @Override
    public void transformed(double a, double b, double c, double d, double e, double f, Runnable drawing) {
        with(transform.then(a, b, c, d, e, f), drawing);
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        canvas.save();
        try {
            trace(shape);
            canvas.clip();
            drawing.run();
        } finally {
            canvas.restore();
        }
    }

    @Override
    public double pixelsPerUnit() {
        return transform.a();
    }

    @Override
    public boolean reaches(Box area) {
        double left = transform.x(area.left(), area.top());
        double top = transform.y(area.left(), area.top());
        double right = transform.x(area.right(), area.bottom());
        double bottom = transform.y(area.right(), area.bottom());
        return damage == null
                || damage.stream()
                        .anyMatch(box ->
                                left < box.right() && right > box.left() && top < box.bottom() && bottom > box.top());
    }

    @Override
    public Surface layer(int width, int height) {
        CanvasSurface layer =
                new CanvasSurface((HTMLCanvasElement) HTMLDocument.current().createElement("canvas"), width, height);
        // The main canvas may be restored before or after its layers.
        for (String reset : List.of("contextlost", "contextrestored")) {
            layer.element.addEventListener(reset, (Event event) -> layer.lost = true);
        }
        return layer;
    }

    @Override
    public boolean isLost() {
        return lost;
    }

    @Override
    public void stamp(Surface layer, double x, double y) {
        HTMLCanvasElement image = ((CanvasSurface) layer).element;
        double left = Math.rint(transform.x(x, y) - image.getWidth() / 2.0);
        double top = Math.rint(transform.y(x, y) - image.getHeight() / 2.0);
        with(new Transform(1, 0, 0, 1, 0, 0), () -> canvas.drawImage(image, left, top));
    }

    @Override
    public void stamp(Pixels pixels, double x, double y) {
        // A canvas takes the bytes red, green, blue and alpha, and every browser is little-endian.
        int[] bytes = new int[pixels.rgb().length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = OPAQUE | Integer.reverseBytes(pixels.rgb()[i]) >>> Byte.SIZE;
        }
        Uint8ClampedArray data =
                new Uint8ClampedArray(Int32Array.copyFromJavaArray(bytes).getBuffer());
        canvas.putImageData(
                new ImageData(data, pixels.width()),
                Math.rint(transform.x(x, y) - pixels.width() / 2.0),
                Math.rint(transform.y(x, y) - pixels.height() / 2.0));
    }

    @Override
    public void moveTo(double x, double y) {
        canvas.moveTo(x, y);
    }

    @Override
    public void lineTo(double x, double y) {
        canvas.lineTo(x, y);
    }

    @Override
    public void quadTo(double controlX, double controlY, double x, double y) {
        canvas.quadraticCurveTo(controlX, controlY, x, y);
    }

    @Override
    public void curveTo(double firstX, double firstY, double secondX, double secondY, double x, double y) {
        canvas.bezierCurveTo(firstX, firstY, secondX, secondY, x, y);
    }

    @Override
    public void closePath() {
        canvas.closePath();
    }

    private void trace(Shape shape) {
        canvas.beginPath();
        shape.trace(this);
    }

    private void with(Transform inner, Runnable drawing) {
        Transform outer = transform;
        set(inner);
        try {
            drawing.run();
        } finally {
            set(outer);
        }
    }

    private void set(Transform next) {
        transform = next;
        canvas.setTransform(next.a(), next.b(), next.c(), next.d(), next.e(), next.f());
    }

    private JSObject style(Paint paint) {
        if (paint instanceof Paint.Vertical fade) {
            return between(canvas.createLinearGradient(0, fade.top(), 0, fade.bottom()), fade.above(), fade.below());
        }
        if (paint instanceof Paint.Radial glow) {
            return between(
                    canvas.createRadialGradient(glow.x(), glow.y(), 0, glow.x(), glow.y(), glow.radius()),
                    glow.middle(),
                    glow.rim());
        }
        return css((Colour) paint);
    }

    private static CanvasGradient between(CanvasGradient gradient, Colour first, Colour last) {
        gradient.addColorStop(0, css(first).stringValue());
        gradient.addColorStop(1, css(last).stringValue());
        return gradient;
    }

    private static JSString css(Colour colour) {
        return hex(colour.rgb() << Byte.SIZE | colour.alpha());
    }

    @JSBody(params = "rgba", script = "return '#' + (rgba >>> 0).toString(16).padStart(8, '0');")
    private static native JSString hex(int rgba);

    @JSBody(
            params = {"canvas", "style"},
            script = "canvas.fillStyle = style;")
    private static native void setFill(CanvasRenderingContext2D canvas, JSObject style);

    @JSBody(
            params = {"canvas", "style", "width"},
            script = "canvas.strokeStyle = style; canvas.lineWidth = width; canvas.stroke();")
    private static native void stroke(CanvasRenderingContext2D canvas, JSObject style, double width);

    @JSBody(
            params = {"canvas", "dashes"},
            script = "canvas.setLineDash(Array.from(dashes));")
    private static native void setDashes(CanvasRenderingContext2D canvas, double[] dashes);
}
