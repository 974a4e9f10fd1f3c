package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;

import deadwater.gui.draw.Pen;
import java.util.List;

/** Black text on a {@link Sheet}, wrapped to a width. It is measured before it is placed. */
record SheetText(List<Pen.TextRun> lines, double lineHeight) {
    private static final double LEADING = 1.3;
    private static final double BASELINE = 0.76;

    static SheetText of(Pen pen, String words, double size, double width) {
        // French puts a blank before these marks, and no line may start with one.
        String bound = words.replaceAll(" ([:;?!»])", "\u00a0$1");
        return new SheetText(pen.text(bound, size, BLACK).wrapped(width), size * LEADING);
    }

    double height() {
        return lines.size() * lineHeight;
    }

    /** Returns the y of its bottom. */
    double draw(double left, double top) {
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).from(left, top + (i + BASELINE) * lineHeight);
        }
        return top + height();
    }

    void drawCentredOn(double left, double middle) {
        draw(left, middle - height() / 2);
    }
}
