package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.progress.Win;
import deadwater.gui.art.Scenery;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Icon;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The large pane while it is being painted, with the buttons, icons and stars that its menus and cards are made of. */
public record PanePainter(Pen pen, Targets targets, double width, double height) {
    /** The least width and height of the pane in a window that has room. */
    public static final int SIDE = 640;

    /** No text is smaller than this. A unit is never less than a pixel of the window or the page. */
    public static final int LEAST_TEXT = 14;

    /** No control is narrower or lower than this. */
    public static final int LEAST_CONTROL = 44;

    /** The colour of a star, a notch or a digit that is not lit. */
    static final Colour UNLIT = new Colour(0x2f5673);

    private static final Colour CARD = new Colour(0x0c2a44);
    private static final Colour BUTTON = new Colour(0x17486b);
    private static final Colour LIT_BUTTON = new Colour(0x246a96);
    private static final Colour PEARL = new Colour(0xe6d3f0);
    private static final Shape STAR = star();

    /** Draws what does not move, and only when its subject has changed. Nothing in it can be clicked. */
    public void backdrop(Backdrop kept, Object subject, Consumer<PanePainter> drawing) {
        kept.paint(pen, area(), subject, still -> drawing.accept(still(still)));
    }

    PanePainter still(Pen stillPen) {
        return new PanePainter(stillPen, new Targets(null), width, height);
    }

    /** Draws in a part of the pane as if that were all of it. */
    public void part(Box part, Consumer<PanePainter> drawing) {
        targets.within(
                part.left(),
                part.top(),
                null,
                () -> pen.at(
                        part.left(),
                        part.top(),
                        1,
                        at -> drawing.accept(new PanePainter(at, targets, part.width(), part.height()))));
    }

    /**
     * Draws something that may be taller than the view that it is seen through. A screen has at most one such part.
     *
     * @param cursor where the game's cursor is in the content, which is kept in view as it moves
     */
    public void scrolled(Box view, double contentHeight, @Nullable Box cursor, Consumer<PanePainter> drawing) {
        double offset = targets.scroll().fit(view.height(), contentHeight, cursor);
        Box content = new Box(view.left(), view.top() - offset, view.width(), contentHeight);
        targets.within(0, 0, view, () -> pen.surface().clipped(view, () -> part(content, drawing)));
        if (targets.scroll().isNeeded()) {
            double share = view.height() / contentHeight;
            Box thumb = new Box(view.right() - 6, view.top() + offset * share, 4, view.height() * share);
            pen.fill(
                    Colour.FOAM.faded(0.55),
                    thumb.resized(4, Math.max(4, thumb.height() - 12)).rounded(2));
        }
    }

    /** Whether any of an area can be seen and is being painted. What cannot need not be drawn. */
    public boolean shows(Box part) {
        return pen.surface().reaches(part) && targets.isInView(part);
    }

    public Box area() {
        return new Box(0, 0, width, height);
    }

    /** A rectangle in the middle of the pane's width. */
    Box centred(double top, double areaWidth, double areaHeight) {
        return new Box((width - areaWidth) / 2, top, areaWidth, areaHeight);
    }

    Pen.TextRun text(String words, double size, Colour colour) {
        return pen.text(words, size, colour);
    }

    public void water(Scenery scenery) {
        scenery.drawWater(pen, width, height);
    }

    /** Darkens all that has been drawn. */
    void dim() {
        pen.fill(Colour.INK.faded(0.84), area().rounded(28));
    }

    void card(Box area) {
        pen.fill(CARD, area.rounded(18));
        pen.stroke(Colour.FOAM.faded(0.45), 1.5, area.rounded(18));
    }

    /** Draws a blank button, and returns the colour for what goes on it. A highlighted one is gold. */
    Colour button(Control control, boolean highlighted) {
        targets.add(control);
        return fillButton(control.box(), highlighted);
    }

    /** Draws a button whose face, such as a symbol, is not its label. */
    void button(Box area, String face, String label, boolean highlighted, Click click) {
        writeOn(area, face, button(Control.button(label, area, click), highlighted));
    }

    void button(Box area, String label, boolean highlighted, Click click) {
        button(area, label, label, highlighted, click);
    }

    /** The title of a menu, with a button that leaves it. */
    void heading(String title, KeyAction back) {
        // The control is larger than the button, since a finger may miss by a little.
        targets.add(Control.button(Text.GUI_BACK.get(), new Box(0, 0, 120, 56), new Click.Press(back)));
        Box button = new Box(18, 14, 84, 32);
        writeOn(button, Text.GUI_BACK_FACE.get(), fillButton(button, false));
        pen.text(title, 24, Colour.TEXT).cutTo(Math.max(width - 280, 220)).centred(width / 2, 39);
    }

    private Colour fillButton(Box area, boolean highlighted) {
        pen.fill(highlighted ? Colour.GOLD : targets.isPointedAt(area) ? LIT_BUTTON : BUTTON, area.rounded(12));
        return highlighted ? Colour.INK : Colour.TEXT;
    }

    private void writeOn(Box area, String face, Colour colour) {
        double size = Math.min(22, area.height() * 0.45);
        pen.text(face, size, colour).within(area.width() - 16).centred(area.centreX(), area.centreY() + size * 0.36);
    }

    /** One of the panel's icons, in dots, about a point. */
    void icon(Icon icon, double x, double y, double size, Colour colour) {
        Bitmap dots = icon.bitmap();
        double pitch = size / Math.max(8, Math.max(dots.width(), dots.height()));
        pen.at(x - pitch * dots.width() / 2, y - pitch * dots.height() / 2, pitch, at -> {
            for (int row = 0; row < dots.height(); row++) {
                for (int column = 0; column < dots.width(); column++) {
                    if (dots.isLit(column, row)) {
                        at.fill(colour, Shape.rounded(column, row, 1, 1, 0.25));
                    }
                }
            }
        });
    }

    /** A row of stars about a point. Those earned are larger as well as gold. */
    void stars(int earned, double x, double y, double size) {
        for (int i = 0; i < Win.MOST_STARS; i++) {
            Colour colour = i < earned ? Colour.GOLD : UNLIT;
            pen.at(x + (i - 1) * size * 1.08, y, i < earned ? size : size * 0.7, at -> at.fill(colour, STAR));
        }
    }

    /** The mark of a win at par with no hint, about a point. */
    void pearl(double x, double y, double size) {
        pen.at(x, y, size, at -> {
            at.fill(Colour.INK, Shape.circle(0, 0, 0.58));
            at.fill(PEARL, Shape.circle(0, 0, 0.48));
            at.fill(Colour.WHITE, Shape.circle(-0.14, -0.16, 0.17));
        });
    }

    private static Shape star() {
        double[] points = new double[20];
        for (int i = 0; i < 10; i++) {
            double radius = i % 2 == 0 ? 0.54 : 0.25;
            points[2 * i] = radius * Math.sin(i * Math.PI / 5);
            points[2 * i + 1] = -radius * Math.cos(i * Math.PI / 5);
        }
        return Shape.polygon(points);
    }
}
