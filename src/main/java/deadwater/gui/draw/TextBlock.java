package deadwater.gui.draw;

import java.util.List;
import java.util.stream.Collectors;

/** Wrapped text that is about to be drawn. Its y is that of its top. An empty text has no lines and no height. */
public record TextBlock(List<Pen.TextRun> lines, double size) {
    private static final double LEADING = 1.28;

    public static double heightOf(int lines, double size) {
        return lines * size * LEADING;
    }

    public double height() {
        return heightOf(lines.size(), size);
    }

    /** That of its longest line. */
    public double width() {
        return lines.stream().mapToDouble(Pen.TextRun::width).max().orElse(0);
    }

    public void from(double left, double top) {
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).from(left, baseline(top, i));
        }
    }

    public void centred(double x, double top) {
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).centred(x, baseline(top, i));
        }
    }

    public void centredIn(Box area) {
        centred(area.centreX(), area.centreY() - height() / 2);
    }

    /** Its lines with spaces between them, which differs from its text if a word was broken. */
    public String joined() {
        return lines.stream().map(Pen.TextRun::words).collect(Collectors.joining(" "));
    }

    private double baseline(double top, int line) {
        return top + heightOf(line, size) + size * (LEADING / 2 + 0.36);
    }
}
