package deadwater.gui.draw;

import deadwater.base.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Convenient drawing operations on a {@link Surface}.
 *
 * @param onPaper whether it turns the same drawings into black and white line art, without whatever is not opaque
 */
public record Pen(Surface surface, boolean onPaper) {
    private static final double OUTLINE = 0.022;
    private static final int SHORTEST_CLAUSE = 5;

    // On paper, a colour that is darker than this becomes black, and any other white.
    private static final double DARKEST_WHITE = 0.52;

    public Pen(Surface surface) {
        this(surface, false);
    }

    public void fill(Paint paint, Shape shape) {
        Paint mark = markOf(paint);
        if (mark != null) {
            surface.fill(mark, shape);
        }
    }

    /** Draws a line. The dashes are the lengths of a dash, a gap, a dash and so on; with none it is solid. */
    public void stroke(Paint paint, double width, Shape shape, double... dashes) {
        Paint mark = markOf(paint);
        if (mark != null) {
            surface.stroke(mark, width, shape, dashes);
        }
    }

    private @Nullable Paint markOf(Paint paint) {
        if (!onPaper) {
            return paint;
        }
        if (paint instanceof Colour colour && colour.isOpaque()) {
            return colour.lightness() < DARKEST_WHITE ? Colour.BLACK : Colour.WHITE;
        }
        return null;
    }

    /** Fills and outlines part of a figure that is one unit across. */
    public void part(Paint paint, Shape shape) {
        fill(paint, shape);
        stroke(Colour.INK, OUTLINE, shape);
    }

    /** An outlined line, such as an arm. */
    public void limb(Paint paint, double width, Shape shape) {
        stroke(Colour.INK, width + 2 * OUTLINE, shape);
        stroke(paint, width, shape);
    }

    /** Draws with the origin moved to a point, and one unit made this size. */
    public void at(double x, double y, double size, Consumer<Pen> drawing) {
        surface.transformed(size, 0, 0, size, x, y, () -> drawing.accept(this));
    }

    public void turned(double radians, Consumer<Pen> drawing) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        surface.transformed(cos, sin, -sin, cos, 0, 0, () -> drawing.accept(this));
    }

    /** Both {@link #at} and then {@link #turned}. */
    public void at(double x, double y, double size, double radians, Consumer<Pen> drawing) {
        at(x, y, size, moved -> turned(radians, drawing));
    }

    public void mirrored(Consumer<Pen> drawing) {
        surface.transformed(-1, 0, 0, 1, 0, 0, () -> drawing.accept(this));
    }

    /** Draws one half of something symmetrical, and then the other. */
    public void bothSides(Consumer<Pen> half) {
        half.accept(this);
        mirrored(half);
    }

    public TextRun text(String words, double size, Colour colour) {
        return new TextRun(surface, UserText.printable(words), size, colour);
    }

    public TextBlock paragraph(String words, double size, Colour colour, double width) {
        return new TextBlock(
                words.isEmpty() ? List.of() : text(words, size, colour).wrapped(width), size);
    }

    /**
     * The same, as suits centred text. Each clause starts a line where that costs none, and the lines are of about one
     * length.
     */
    public TextBlock balanced(String words, double size, Colour colour, double width) {
        TextBlock whole = evened(words, size, colour, width);
        for (String stops : List.of(".!?", ".!?:", ",")) {
            List<TextRun> lines = new ArrayList<>();
            List<String> clauses = whole.lines().size() > 1 ? clauses(words, stops) : List.of();
            if (clauses.size() > 1 && clauses.size() <= whole.lines().size()) {
                clauses.forEach(clause ->
                        lines.addAll(evened(clause, size, colour, width).lines()));
                if (lines.size() <= whole.lines().size()) {
                    return new TextBlock(lines, size);
                }
            }
        }
        return whole;
    }

    private static List<String> clauses(String words, String stops) {
        List<String> clauses = new ArrayList<>();
        int start = 0;
        for (int space = words.indexOf(' ', 1); space >= 0; space = words.indexOf(' ', space + 1)) {
            boolean leavesEnough = Math.min(space - start, words.length() - space - 1) >= SHORTEST_CLAUSE;
            if (leavesEnough && stops.indexOf(words.charAt(space - 1)) >= 0) {
                clauses.add(words.substring(start, space));
                start = space + 1;
            }
        }
        clauses.add(words.substring(start));
        return clauses;
    }

    private TextBlock evened(String words, double size, Colour colour, double width) {
        TextBlock best = paragraph(words, size, colour, width);
        int lines = best.lines().size();
        for (double narrower = 0.92 * best.width(); lines > 1 && narrower > width / 2; narrower *= 0.92) {
            TextBlock tried = paragraph(words, size, colour, narrower);
            if (tried.lines().size() > lines || !tried.joined().equals(best.joined())) {
                break;
            }
            best = tried;
        }
        return best;
    }

    /** A line of text that is about to be drawn. Its y is that of the baseline. */
    public record TextRun(Surface surface, String words, double size, Colour colour) {

        /** The same text, made smaller if it is wider than this. */
        public TextRun within(double room) {
            return width() <= room ? this : new TextRun(surface, words, size * room / width(), colour);
        }

        /** The same text, with an ellipsis in place of whatever goes past this width. */
        public TextRun cutTo(double room) {
            TextRun cut = this;
            for (int kept = words.codePointCount(0, words.length()); kept > 0 && cut.width() > room; ) {
                kept = Math.min(kept - 1, (int) (kept * room / cut.width()) + 1);
                cut = withWords(UserText.shortened(words, kept, "…"));
            }
            return cut;
        }

        /** The same text, broken at spaces into lines of this width. A word that is wider still, such as a path, is broken too. */
        public List<TextRun> wrapped(double room) {
            List<TextRun> lines = new ArrayList<>();
            TextRun line = null;
            for (String word : words.split(" ", -1)) {
                TextRun longer = withWords(line == null ? word : line.words + " " + word);
                if (line != null && longer.width() > room) {
                    lines.add(line);
                    longer = withWords(word);
                }
                line = longer;
                for (int end = line.endWithin(room); end < line.words.length(); end = line.endWithin(room)) {
                    lines.add(withWords(line.words.substring(0, end)));
                    line = withWords(line.words.substring(end));
                }
            }
            lines.add(Objects.requireNonNull(line));
            return lines;
        }

        private TextRun withWords(String others) {
            return new TextRun(surface, others, size, colour);
        }

        /** The index after the last character that fits a width. The first is always taken. */
        private int endWithin(double room) {
            if (width() <= room) {
                return words.length();
            }
            int end = words.offsetByCodePoints(0, 1);
            while (end < words.length()
                    && surface.textWidth(words.substring(0, words.offsetByCodePoints(end, 1)), size) <= room) {
                end = words.offsetByCodePoints(end, 1);
            }
            return end;
        }

        public void from(double x, double y) {
            surface.text(words, size, colour, x, y);
        }

        public void centred(double x, double y) {
            from(x - width() / 2, y);
        }

        public void upTo(double x, double y) {
            from(x - width(), y);
        }

        public double width() {
            return surface.textWidth(words, size);
        }
    }
}
