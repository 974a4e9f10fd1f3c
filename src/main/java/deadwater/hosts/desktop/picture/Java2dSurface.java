package deadwater.hosts.desktop.picture;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws with Java2D, on a window or in an image. */
public final class Java2dSurface implements Surface {
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 1);
    private static final ColorModel RGB = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);

    private final Graphics2D canvas;
    private final @Nullable BufferedImage image;

    public Java2dSurface(Graphics2D canvas) {
        this(canvas, null);
    }

    public Java2dSurface(BufferedImage image) {
        this(image.createGraphics(), image);
    }

    private Java2dSurface(Graphics2D canvas, @Nullable BufferedImage image) {
        this.canvas = canvas;
        this.image = image;
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    public static Font font(double size) {
        return FONT.deriveFont((float) size);
    }

    public static Color color(Colour colour) {
        return new Color(colour.alpha() << 24 | colour.rgb(), true);
    }

    public static Rectangle2D rectangle(Box box) {
        return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height());
    }

    /** An image that shares the pixels' array. */
    public static BufferedImage image(Pixels pixels) {
        DataBuffer data = new DataBufferInt(pixels.rgb(), pixels.rgb().length);
        SampleModel rows = RGB.createCompatibleSampleModel(pixels.width(), pixels.height());
        return new BufferedImage(RGB, Raster.createWritableRaster(rows, data, null), false, null);
    }

    @Override
    public void fill(Paint paint, Shape shape) {
        canvas.setPaint(paint(paint));
        canvas.fill(outline(shape));
    }

    @Override
    public void stroke(Paint paint, double width, Shape shape, double[] dashes) {
        float[] pattern = new float[dashes.length];
        for (int i = 0; i < dashes.length; i++) {
            pattern[i] = (float) dashes[i];
        }
        canvas.setPaint(paint(paint));
        float[] dashed = dashes.length == 0 ? null : pattern;
        canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashed, 0));
        canvas.draw(outline(shape));
    }

    @Override
    public void text(String words, double size, Colour colour, double x, double y) {
        canvas.setFont(font(size));
        canvas.setColor(color(colour));
        canvas.drawString(words, (float) x, (float) y);
    }

    @Override
    public double textWidth(String words, double size) {
        return font(size).getStringBounds(words, canvas.getFontRenderContext()).getWidth();
    }

    @Override
    public void transformed(double a, double b, double c, double d, double e, double f, Runnable drawing) {
        AffineTransform before = canvas.getTransform();
        canvas.transform(new AffineTransform(a, b, c, d, e, f));
        drawing.run();
        canvas.setTransform(before);
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        java.awt.Shape before = canvas.getClip();
        canvas.clip(outline(shape));
        drawing.run();
        canvas.setClip(before);
    }

    @Override
    public double pixelsPerUnit() {
        return canvas.getTransform().getScaleX();
    }

    @Override
    public boolean reaches(Box area) {
        java.awt.Shape clip = canvas.getClip();
        return clip == null || clip.intersects(rectangle(area));
    }

    @Override
    public Surface layer(int width, int height) {
        return new Java2dSurface(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
    }

    @Override
    public void stamp(Surface layer, double x, double y) {
        stamp(Objects.requireNonNull(((Java2dSurface) layer).image), x, y);
    }

    @Override
    public void stamp(Pixels pixels, double x, double y) {
        stamp(image(pixels), x, y);
    }

    private void stamp(BufferedImage picture, double x, double y) {
        AffineTransform before = canvas.getTransform();
        Point2D centre = before.transform(new Point2D.Double(x, y), null);
        canvas.setTransform(new AffineTransform());
        int left = (int) Math.round(centre.getX() - picture.getWidth() / 2.0);
        int top = (int) Math.round(centre.getY() - picture.getHeight() / 2.0);
        canvas.drawImage(picture, left, top, null);
        canvas.setTransform(before);
    }

    private static java.awt.Paint paint(Paint paint) {
        if (paint instanceof Paint.Vertical fade) {
            return new GradientPaint(
                    0, (float) fade.top(), color(fade.above()), 0, (float) fade.bottom(), color(fade.below()));
        }
        if (paint instanceof Paint.Radial glow) {
            Color[] ends = {color(glow.middle()), color(glow.rim())};
            return new RadialGradientPaint(
                    (float) glow.x(), (float) glow.y(), (float) glow.radius(), new float[] {0, 1}, ends);
        }
        return color((Colour) paint);
    }

    private static Path2D outline(Shape shape) {
        PathTracer outline = new PathTracer();
        shape.trace(outline);
        return outline;
    }

    @SuppressWarnings("serial") // Java2D makes every path serializable; this one is never serialized.
    private static final class PathTracer extends Path2D.Double implements Shape.Tracer {}
}
