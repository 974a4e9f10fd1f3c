package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.art.Byline;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Pen.TextRun;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.pane.BoardArrangement.Detail;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A level's name and author, its turns against par and, if it slides, its distance against the least. */
final class BoardHeading {
    private static final double SCORE_HEIGHT = 40;
    private static final double GAP = 16;
    private static final int SMALL_NAME = 18;
    private static final int MOST_NAME_LINES = 3;
    // Scores get the room of two digits from the start, so that the board does not move as they grow.
    private static final int TWO_DIGITS = 88;

    private final List<Counter> counters = new ArrayList<>();
    private final double width;
    private final double longestWord;
    private final boolean beside;
    private final boolean stacked;
    private final TextBlock name;
    private final TextBlock byline;

    BoardHeading(Pen pen, BoardCopy board, Detail detail, double width) {
        this.width = width;
        Level level = board.level();
        counters.add(new Counter(pen, Text.GUI_SCORE_TURNS, board.turns(), Text.GUI_SCORE_PAR, board.par()));
        if (level.rules().slide()) {
            counters.add(new Counter(
                    pen, Text.GUI_SCORE_DISTANCE, board.distance(), Text.GUI_SCORE_LEAST, board.leastDistance()));
        }
        double scores =
                counters.stream().mapToDouble(counter -> counter.width() + GAP).sum();
        TextRun title = pen.text(board.title(), width < 480 ? SMALL_NAME : 24, Colour.TEXT);
        boolean least = detail == Detail.LEAST;
        longestWord = least
                ? 0
                : Arrays.stream(level.name().split(" ", -1))
                        .mapToDouble(
                                word -> pen.text(word, SMALL_NAME, Colour.TEXT).width())
                        .max()
                        .orElse(0);
        TextRun author = pen.text(least ? "" : Byline.of(level).strip(), 14, Colour.FOAM);
        beside = fitsTwoLines(title, width - scores) && author.width() <= width - scores;
        stacked = scores - GAP > width;
        double room = beside ? width - scores : width;
        name = shortened(title, room, least ? 1 : MOST_NAME_LINES);
        byline = shortened(author, room, 2);
    }

    private static boolean fitsTwoLines(TextRun text, double room) {
        List<String> lines =
                text.wrapped(Math.max(1, room)).stream().map(TextRun::words).toList();
        return lines.size() <= 2 && String.join(" ", lines).equals(text.words());
    }

    /** A name from a file can be of any length, and must leave room for the board. */
    private static TextBlock shortened(TextRun text, double room, int mostLines) {
        TextBlock lines = wrap(text, room);
        for (double length = mostLines * room; lines.lines().size() > mostLines; length *= 0.9) {
            lines = wrap(text.cutTo(length), room);
        }
        return lines;
    }

    private static TextBlock wrap(TextRun text, double room) {
        return new Pen(text.surface()).paragraph(text.words(), text.size(), text.colour(), room);
    }

    /** The narrowest column that holds the scores, and the name with no word broken. */
    double leastWidth() {
        return Math.max(
                        longestWord,
                        counters.stream().mapToDouble(Counter::width).max().orElse(0))
                + 1;
    }

    double height() {
        double scores = SCORE_HEIGHT * (stacked ? counters.size() : 1);
        return beside ? Math.max(namesHeight(), scores) : namesHeight() + 2 + scores;
    }

    private double namesHeight() {
        return name.height() + byline.height();
    }

    void draw(double left, double top) {
        double namesTop = beside ? top + (height() - namesHeight()) / 2 : top;
        name.from(left, namesTop);
        byline.from(left, namesTop + name.height());
        double x = beside
                ? left
                        + width
                        - counters.stream()
                                .mapToDouble(counter -> counter.width() + GAP)
                                .sum()
                        + GAP
                : left;
        double y = beside ? top : top + namesHeight() + 2;
        for (Counter counter : counters) {
            counter.draw(beside ? x + counter.width() : x, y, beside);
            x += stacked ? 0 : counter.width() + GAP;
            y += stacked ? SCORE_HEIGHT : 0;
        }
    }

    /** A count, and under it the best that is possible, which is 0 while it is not known. */
    private record Counter(Pen pen, Text counted, int count, Text target, int best) {
        double width() {
            return Math.max(
                    above(Math.max(count, TWO_DIGITS)).width(),
                    below(Math.max(best, TWO_DIGITS)).width());
        }

        void draw(double x, double top, boolean toTheLeft) {
            above(count).from(toTheLeft ? x - above(count).width() : x, top + 17);
            if (best > 0) {
                below(best).from(toTheLeft ? x - below(best).width() : x, top + 35);
            }
        }

        private TextRun above(int number) {
            return pen.text(counted.with(number), 16, Colour.GOLD);
        }

        private TextRun below(int number) {
            return pen.text(target.with(number), 14, Colour.FOAM);
        }
    }
}
