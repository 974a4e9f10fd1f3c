package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Notes each line of text on a {@link Sheet}, and where it lies. Its letters are as wide as those of a wide font. */
public final class WrittenPage implements Surface {
    record Line(String words, Rectangle2D area) {}

    private final List<Line> lines = new ArrayList<>();
    private AffineTransform transform = new AffineTransform();

    public WrittenPage(Consumer<Pen> drawing) {
        drawing.accept(new Pen(this));
    }

    public String words() {
        return lines.stream().map(Line::words).collect(Collectors.joining(" "));
    }

    List<Line> lines() {
        return lines;
    }

    public void assertNothingOverlapsOrLeavesThePage() {
        Box body = Sheet.BODY.grown(6);
        Rectangle2D page = new Rectangle2D.Double(body.left(), body.top(), body.width(), body.height());
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            assertThat(page.contains(line.area())).as("%s is on the page", line).isTrue();
            assertThat(lines.subList(0, i))
                    .as("over %s", line)
                    .noneMatch(other -> other.area().intersects(line.area()));
        }
    }

    @Override
    public void text(String words, double size, Colour colour, double x, double y) {
        if (!words.isBlank()) {
            Rectangle2D area = new Rectangle2D.Double(x, y - 0.75 * size, textWidth(words, size), 0.9 * size);
            lines.add(new Line(words, transform.createTransformedShape(area).getBounds2D()));
        }
    }

    @Override
    public double textWidth(String words, double size) {
        return 0.6 * size * words.length();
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
        drawing.run();
    }

    @Override
    public double pixelsPerUnit() {
        return Math.sqrt(Math.abs(transform.getDeterminant()));
    }

    @Override
    public boolean reaches(Box area) {
        return true;
    }

    @Override
    public Surface layer(int width, int height) {
        return new WrittenPage(pen -> {});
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
