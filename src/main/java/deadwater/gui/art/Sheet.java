package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;
import static deadwater.gui.draw.Colour.WHITE;
import static deadwater.gui.draw.Shape.line;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextBlock;
import deadwater.rules.Level;

/** A page to print, in the proportions of A4. The margins leave room to print it on Letter. */
public final class Sheet {
    public static final int WIDTH = 840;
    public static final int HEIGHT = 1188;
    static final int MARGIN = 60;
    /** What lies within the margins. */
    static final Box BODY = new Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);

    static final double MILLIMETRES_PER_UNIT = 210.0 / WIDTH;

    private static final int NAME_LINE = 220;

    private Sheet() {}

    static void clear(Pen pen) {
        pen.fill(WHITE, new Box(0, 0, WIDTH, HEIGHT));
    }

    /** Begins a pupil's sheet with a line for their name, the level's title and the task. Returns the y below them. */
    static double drawHeading(Pen pen, Level level, String task) {
        clear(pen);
        pen.text(Text.GUI_LOGO.get(), 13, BLACK).from(MARGIN, 66);
        pen.text(Text.SHEET_NAME.get(), 13, BLACK).upTo(BODY.right() - NAME_LINE - 8, 66);
        pen.stroke(BLACK, 1, line(BODY.right() - NAME_LINE, 68, BODY.right(), 68));

        Pen.TextRun byline = pen.text(Byline.of(level), 16, BLACK).cutTo(BODY.width() * 0.4);
        Pen.TextRun name = pen.text(level.name(), 32, BLACK).cutTo(BODY.width() - byline.width());
        name.from(MARGIN, 114);
        byline.from(MARGIN + name.width(), 114);
        return write(text(pen, task, 17, BODY.width()), MARGIN, 131);
    }

    static TextBlock text(Pen pen, String words, double size, double width) {
        // French puts a blank before these marks, and no line may start with one.
        String bound = words.replaceAll(" ([:;?!»])", "\u00a0$1");
        return new TextBlock(pen.text(bound, size, BLACK).wrapped(width), size);
    }

    /** Returns the y below the text. */
    static double write(TextBlock text, double left, double top) {
        text.from(left, top);
        return top + text.height();
    }

    /** Writes a text with its middle at this height. */
    static void writeBeside(TextBlock text, double left, double middle) {
        text.from(left, middle - text.height() / 2);
    }

    static void drawRule(Pen pen, double left, double y) {
        pen.stroke(BLACK, 0.5, line(left, y, BODY.right(), y));
    }
}
