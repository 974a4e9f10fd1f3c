package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.progress.Win;
import deadwater.gui.art.LogoArt;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.KeyAction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The large pane while it is being painted, with the buttons, icons and stars that its menus and cards are made of. */
public record PanePainter(Pen pen, Targets targets, double width, double height) {
    /** The width and height of the pane in a still picture. */
    public static final int SIDE = 640;

    /** No text is smaller than this. A unit is never less than a pixel of the window or the page. */
    public static final int LEAST_TEXT = 14;

    /** No control is narrower or lower than this. */
    public static final int LEAST_CONTROL = 44;

    /** The radius of a button's corners. */
    public static final double CORNER = 12;

    private static final double HEADING = 56;

    /** The colour of a star, a notch or a digit that is not lit. */
    static final Colour UNLIT = new Colour(0x2f5673);

    private static final Colour CARD = new Colour(0x0c2a44);
    private static final Colour BUTTON = new Colour(0x17486b);
    private static final Colour LIT_BUTTON = new Colour(0x246a96);
    private static final Colour ACCENT = new Colour(0x14695c);
    private static final Colour LIT_ACCENT = new Colour(0x1a7d6d);
    private static final Colour LIT_GOLD = new Colour(0xffe392);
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

    Pen.TextRun text(String words, double size, Colour colour) {
        return pen.text(words, size, colour);
    }

    public void water(Scenery scenery) {
        scenery.drawWater(pen, width, height);
    }

    /** Darkens all that has been drawn. */
    void dim() {
        pen.fill(Colour.INK.faded(0.84), area());
    }

    void card(Box area) {
        pen.fill(CARD, area.rounded(18));
        pen.stroke(Colour.FOAM.faded(0.45), 1.5, area.rounded(18));
    }

    /** All of the pane from a height down. */
    Box below(double top) {
        return new Box(0, top, width, height - top);
    }

    /** The title of a screen, with a button that leaves it and room for another on the right. Returns its height. */
    double heading(String title, KeyAction back) {
        double room = width - 2 * corner(false).right() - 2 * Column.GAP;
        double size = width < 480 ? 19 : 22;
        TextBlock words =
                pen.balanced(title, text(title, size, Colour.TEXT).width() > room ? 16 : size, Colour.TEXT, room);
        double tall = Math.ceil(Math.max(2 * corner(false).centreY(), words.height() + 2 * Column.MARGIN));
        backButton(back);
        words.centredIn(new Box(0, 0, width, tall));
        return tall;
    }

    double logoHeading(KeyAction back) {
        double logo = Math.min(Math.min(320, height / 2), width - 2 * HEADING - 2 * Column.GAP);
        double tall = Math.ceil(Math.max(HEADING, logo * LogoArt.WORDMARK_HEIGHT + (height > 600 ? 36 : 12)));
        backButton(back);
        LogoArt.drawWordmark(pen, width / 2, (tall - logo * LogoArt.WORDMARK_HEIGHT) / 2 + 2, logo);
        return tall;
    }

    /** The place of a heading's button. */
    Box corner(boolean right) {
        double middle = HEADING / 2 + (width > 480 && height > 480 ? 4 : 0);
        return Box.square(right ? width - middle : middle, middle, LEAST_CONTROL);
    }

    private void backButton(KeyAction back) {
        PushButton.of(Text.GUI_BACK, Symbol.BACK, back).withFace("").draw(this, corner(false));
    }

    /** Draws a blank button, and returns the colour for what goes on it. */
    Colour fillButton(Box area, PushButton.Look look, boolean lit) {
        Colour colour = switch (look) {
            case PRIMARY, CHOSEN -> lit ? LIT_GOLD : Colour.GOLD;
            case ACCENT -> lit ? LIT_ACCENT : ACCENT;
            case PLAIN, ON -> lit || look == PushButton.Look.ON ? LIT_BUTTON : BUTTON;
            case DISABLED -> BUTTON.faded(0.4);
        };
        pen.fill(colour, area.rounded(CORNER));
        if (look == PushButton.Look.ON) {
            pen.stroke(Colour.GOLD, 3, area.grown(-1).rounded(CORNER - 1));
        }
        return switch (look) {
            case PRIMARY, CHOSEN -> Colour.INK;
            case DISABLED -> Colour.QUIET_TEXT.faded(0.7);
            case PLAIN, ON, ACCENT -> Colour.TEXT;
        };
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
