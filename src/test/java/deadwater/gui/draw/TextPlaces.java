package deadwater.gui.draw;

import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A surface that draws nothing, and keeps where each text lands and how large it is there. */
public final class TextPlaces implements Surface {
    /** A line of text, and what it is seen through if it is clipped. */
    public record Placed(
            String words, double size, Box box, @Nullable Box clip) {}

    private static final Surface FONT = new Java2dSurface(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
    private static final Map<String, Double> WIDTHS = new HashMap<>();
    private static final Set<String> WORDS = new HashSet<>();
    private static final double MEASURED_AT = 100;

    public final List<Placed> texts = new ArrayList<>();

    private final ToDoubleFunction<String> widths;
    private final Box area;
    private AffineTransform transform = new AffineTransform();
    private @Nullable Box clip;

    private TextPlaces(ToDoubleFunction<String> widths, Box area) {
        this.widths = widths;
        this.area = area;
    }

    /** The function gives the width of a text whose size is 1. */
    public static TextPlaces withWidths(ToDoubleFunction<String> widths) {
        return new TextPlaces(widths, new Box(0, 0, 0, 0));
    }

    /** Takes each text with a letter in it to be {@code stretch} times as wide as it really is. */
    public static TextPlaces inRealFont(double stretch) {
        return withWidths(words -> {
            double real = WIDTHS.computeIfAbsent(words, TextPlaces::measure) / MEASURED_AT;
            return words.length() > 3 && words.chars().anyMatch(Character::isLetter) ? real * stretch : real;
        });
    }

    /** No text has a width here, so none is wrapped or cut. */
    public static TextPlaces unwrapped() {
        return withWidths(words -> 0);
    }

    /** All that has been written, in order. */
    public List<String> words() {
        return texts.stream().map(Placed::words).toList();
    }

    @Override
    public void text(String words, double size, Colour colour, double x, double y) {
        if (!words.isBlank()) {
            Box box = inPixels(new Box(x, y - 0.72 * size, textWidth(words, size), 0.9 * size));
            texts.add(new Placed(words, size * pixelsPerUnit(), box, clip));
        }
    }

    @Override
    public double textWidth(String words, double size) {
        return widths.applyAsDouble(words) * size;
    }

    @Override
    public double pixelsPerUnit() {
        return Math.sqrt(Math.abs(transform.getDeterminant()));
    }

    @Override
    public void transformed(double a, double b, double c, double d, double e, double f, Runnable drawing) {
        AffineTransform before = new AffineTransform(transform);
        transform.concatenate(new AffineTransform(a, b, c, d, e, f));
        drawing.run();
        transform = before;
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        Box before = clip;
        clip = shape instanceof Box box && clip == null ? inPixels(box) : clip;
        drawing.run();
        clip = before;
    }

    @Override
    public boolean reaches(Box part) {
        return true;
    }

    @Override
    public Surface layer(int width, int height) {
        return new TextPlaces(widths, new Box(0, 0, width, height));
    }

    @Override
    public void stamp(Surface layer, double x, double y) {
        TextPlaces stamped = (TextPlaces) layer;
        Box centre = inPixels(new Box(x, y, 0, 0));
        for (Placed text : stamped.texts) {
            Box box = text.box().moved(centre.left() - stamped.area.centreX(), centre.top() - stamped.area.centreY());
            texts.add(new Placed(text.words(), text.size(), box, clip));
        }
    }

    /** Whether these letters have been measured as one word, as they are before a word is broken over two lines. */
    public static boolean isWord(String letters) {
        return WORDS.contains(letters);
    }

    private static double measure(String words) {
        WORDS.addAll(List.of(words.split(" ", 0)));
        return FONT.textWidth(words, MEASURED_AT);
    }

    private Box inPixels(Box box) {
        Rectangle2D bounds =
                transform.createTransformedShape(Java2dSurface.rectangle(box)).getBounds2D();
        return new Box(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }

    @Override
    public void fill(Paint paint, Shape shape) {}

    @Override
    public void stroke(Paint paint, double width, Shape shape, double[] dashes) {}

    @Override
    public void stamp(Pixels pixels, double x, double y) {}
}
