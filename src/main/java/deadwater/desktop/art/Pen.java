package deadwater.desktop.art;

import deadwater.core.UserText;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Transparency;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Smooth drawing in few words. */
public final class Pen {
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 1);
    private static final double OUTLINE = 0.022;

    // On paper, a colour that is darker than this becomes black, and any other white.
    private static final double DARKEST_WHITE = 0.52;

    private final Graphics2D canvas;
    private final boolean blackAndWhite;

    public Pen(Graphics2D canvas) {
        this(canvas, false);
    }

    private Pen(Graphics2D canvas, boolean blackAndWhite) {
        this.canvas = canvas;
        this.blackAndWhite = blackAndWhite;
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    /** A pen that turns the same drawings into line art. It leaves out whatever is not opaque. */
    static Pen forPaper(Graphics2D canvas) {
        return new Pen(canvas, true);
    }

    public void fill(Paint paint, Shape shape) {
        if (dipIn(paint)) {
            canvas.fill(shape);
        }
    }

    /** Draws a line. The dashes are the lengths of a dash, a gap, a dash and so on; with none it is solid. */
    public void stroke(Paint paint, double width, Shape shape, double... dashes) {
        float[] pattern = new float[dashes.length];
        for (int i = 0; i < dashes.length; i++) {
            pattern[i] = (float) dashes[i];
        }
        if (dipIn(paint)) {
            canvas.setStroke(new BasicStroke(
                    (float) width,
                    BasicStroke.CAP_ROUND,
                    BasicStroke.JOIN_ROUND,
                    1,
                    pattern.length == 0 ? null : pattern,
                    0));
            canvas.draw(shape);
        }
    }

    /** Takes up a paint, and says whether it leaves a mark. */
    private boolean dipIn(Paint paint) {
        if (!blackAndWhite) {
            canvas.setPaint(paint);
            return true;
        }
        if (paint instanceof Color colour && colour.getTransparency() == Transparency.OPAQUE) {
            double lightness = (0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue()) / 255;
            canvas.setPaint(lightness < DARKEST_WHITE ? Color.BLACK : Color.WHITE);
            return true;
        }
        return false;
    }

    /** Fills and outlines part of a figure that is one unit across. */
    public void part(Paint paint, Shape shape) {
        fill(paint, shape);
        stroke(Palette.INK, OUTLINE, shape);
    }

    /** An outlined line, such as an arm. */
    public void limb(Paint paint, double width, Shape shape) {
        stroke(Palette.INK, width + 2 * OUTLINE, shape);
        stroke(paint, width, shape);
    }

    /** Draws with the origin moved to a point, and one unit made this size. */
    public void at(double x, double y, double size, Consumer<Pen> drawing) {
        with(new AffineTransform(size, 0, 0, size, x, y), drawing);
    }

    public void turned(double radians, Consumer<Pen> drawing) {
        with(AffineTransform.getRotateInstance(radians), drawing);
    }

    public void mirrored(Consumer<Pen> drawing) {
        with(AffineTransform.getScaleInstance(-1, 1), drawing);
    }

    /** Draws one half of something symmetrical, and then the other. */
    public void bothSides(Consumer<Pen> half) {
        half.accept(this);
        mirrored(half);
    }

    /** Whether any of an area is being painted. */
    public boolean reaches(Rectangle2D area) {
        return canvas.getClip() == null || canvas.getClip().intersects(area);
    }

    /** The screen's real pixels to one unit, HiDPI included. */
    public double pixelsPerUnit() {
        return canvas.getTransform().getScaleX();
    }

    /** Centres an image on a point, one of its pixels to one of the screen's, so that it stays sharp. */
    public void stamp(Image image, double x, double y) {
        AffineTransform before = canvas.getTransform();
        Point2D centre = before.transform(new Point2D.Double(x, y), null);
        canvas.setTransform(new AffineTransform());
        canvas.drawImage(
                image,
                (int) Math.round(centre.getX() - image.getWidth(null) / 2.0),
                (int) Math.round(centre.getY() - image.getHeight(null) / 2.0),
                null);
        canvas.setTransform(before);
    }

    public Label text(String words, double size, Color colour) {
        return new Label(UserText.printable(words), FONT.deriveFont((float) size), colour);
    }

    private void with(AffineTransform transform, Consumer<Pen> drawing) {
        AffineTransform before = canvas.getTransform();
        canvas.transform(transform);
        drawing.accept(this);
        canvas.setTransform(before);
    }

    /** A line of text that is about to be drawn. Its y is that of the baseline. */
    public final class Label {
        private final String words;
        private final Font font;
        private final Color colour;

        private Label(String words, Font font, Color colour) {
            this.words = words;
            this.font = font;
            this.colour = colour;
        }

        /** The same text, made smaller if it is wider than this. */
        public Label within(double room) {
            return width() <= room
                    ? this
                    : new Label(words, font.deriveFont((float) (font.getSize2D() * room / width())), colour);
        }

        /** The same text, with an ellipsis in place of whatever goes past this width. */
        public Label cutTo(double room) {
            Label cut = this;
            for (int kept = words.codePointCount(0, words.length()); kept > 0 && cut.width() > room; ) {
                kept = Math.min(kept - 1, (int) (kept * room / cut.width()) + 1);
                cut = new Label(UserText.shortened(words, kept, "…"), font, colour);
            }
            return cut;
        }

        /** The same text, broken at spaces into lines of this width. A word that is wider still is cut. */
        public List<Label> wrapped(double room) {
            List<Label> lines = new ArrayList<>();
            Label line = null;
            for (String word : words.split(" ", -1)) {
                Label longer = new Label(line == null ? word : line.words + " " + word, font, colour);
                if (line != null && longer.width() > room) {
                    lines.add(line);
                    longer = new Label(word, font, colour);
                }
                line = longer.cutTo(room);
            }
            lines.add(Objects.requireNonNull(line));
            return lines;
        }

        public void from(double x, double y) {
            canvas.setFont(font);
            canvas.setColor(colour);
            canvas.drawString(words, (float) x, (float) y);
        }

        public void centred(double x, double y) {
            from(x - width() / 2, y);
        }

        public void upTo(double x, double y) {
            from(x - width(), y);
        }

        public double width() {
            return font.getStringBounds(words, canvas.getFontRenderContext()).getWidth();
        }
    }
}
