package deadwater.gui.pane;

import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows that are first measured, and then drawn one under another. They scroll if they do not fit. */
public final class Column {
    public static final double GAP = 6;
    public static final double MARGIN = 8;

    // Of a button's face.
    private static final int MOST_LINES = 3;

    private record ColumnRow(Box box, BiConsumer<PanePainter, Box> drawing) {}

    private final Pen pen;
    private final double width;
    private final List<ColumnRow> rows = new ArrayList<>();
    private double bottom = MARGIN - GAP;
    private @Nullable Box cursor;

    /** A column as wide as will go in a room, up to a limit. */
    public Column(PanePainter pane, double room, double widest) {
        pen = pane.pen();
        width = Math.min(widest, room - 2 * GAP);
    }

    public double width() {
        return width;
    }

    /** With its margins. */
    public double height() {
        return Math.ceil(bottom + MARGIN);
    }

    public void add(double height, BiConsumer<PanePainter, Box> drawing) {
        rows.add(new ColumnRow(new Box(0, bottom + GAP, width, height), drawing));
        bottom += GAP + height;
    }

    public void gap(double height) {
        bottom += height;
    }

    /** Says that the game's cursor is in the last row, which is then kept in view. */
    void markCursor() {
        cursor = rows.get(rows.size() - 1).box();
    }

    void text(String words, double size, Colour colour) {
        TextBlock paragraph = pen.balanced(words, size, colour, width - 2 * MARGIN);
        if (!words.isEmpty()) {
            add(paragraph.height(), (pane, box) -> paragraph.centredIn(box));
        }
    }

    void symbol(Symbol symbol, double size) {
        add(size, (pane, box) -> symbol.draw(pane.pen(), box.centreX(), box.centreY(), size, Colour.GOLD));
    }

    /**
     * Adds buttons side by side, in as few rows as will hold them with no word broken.
     *
     * @param stacked whether their pictures are over their faces
     */
    public void buttons(List<PushButton> buttons, boolean stacked) {
        for (int count = 1; count <= buttons.size(); count++) {
            int perRow = (buttons.size() + count - 1) / count;
            List<List<PushButton>> split = new ArrayList<>();
            for (int first = 0; first < buttons.size(); first += perRow) {
                split.add(buttons.subList(first, Math.min(buttons.size(), first + perRow)));
            }
            if (perRow == 1 || split.stream().allMatch(row -> holdsInOneRow(row, stacked, MOST_LINES))) {
                split.forEach(row -> addRow(row, stacked, 0));
                return;
            }
        }
    }

    void addRow(List<PushButton> row, boolean stacked, double leastHeight) {
        int lines = 1;
        while (lines < MOST_LINES && !holdsInOneRow(row, stacked, lines)) {
            lines++;
        }
        place(row, evened(widths(row, stacked, lines)), stacked, leastHeight);
    }

    /** Adds stacked buttons in the middle of a row that has places for more. */
    void addCentred(List<PushButton> row, int places, double leastHeight) {
        if (row.size() == places) {
            place(row, evened(widths(row, true, MOST_LINES)), true, leastHeight);
        } else if (!row.isEmpty()) {
            double usual = (width + GAP) / places - GAP;
            place(
                    row,
                    Arrays.stream(widths(row, true, MOST_LINES))
                            .map(least -> Math.max(least, usual))
                            .toArray(),
                    true,
                    leastHeight);
        }
    }

    private void place(List<PushButton> row, double[] widths, boolean stacked, double leastHeight) {
        double content = IntStream.range(0, row.size())
                .mapToDouble(i -> row.get(i).height(pen, widths[i], stacked))
                .max()
                .orElse(0);
        add(Math.ceil(Math.max(content, leastHeight)), (pane, box) -> {
            double left = box.centreX() - span(widths) / 2;
            for (int i = 0; i < row.size(); i++) {
                Box place = new Box(left, box.top(), widths[i], box.height());
                if (stacked) {
                    row.get(i).drawStacked(pane, place, content);
                } else {
                    row.get(i).draw(pane, place);
                }
                left = place.right() + GAP;
            }
        });
        if (row.stream().anyMatch(button -> button.look() == PushButton.Look.CHOSEN)) {
            markCursor();
        }
    }

    /** Draws the rows. The share, from 0 to 1, is how much of any spare height goes above them. */
    public void draw(PanePainter pane, Box view, double share) {
        double top = Math.rint(Math.max(0, view.height() - height()) * share);
        pane.scrolled(view, top + height(), cursor, content -> drawRows(content, view.width() / 2, top));
    }

    /** Draws rows that are known to fit, on a screen where something else scrolls. */
    void drawWhole(PanePainter pane, Box area) {
        drawRows(pane, area.centreX(), area.centreY() - height() / 2);
    }

    private void drawRows(PanePainter pane, double middle, double top) {
        rows.forEach(row -> row.drawing().accept(pane, row.box().moved(Math.rint(middle - width / 2), top)));
    }

    private double[] widths(List<PushButton> row, boolean stacked, int lines) {
        return row.stream()
                .mapToDouble(button -> button.width(pen, stacked, lines))
                .toArray();
    }

    /** Whether buttons fit side by side, with faces of no more than this many lines. */
    public boolean holdsInOneRow(List<PushButton> row, boolean stacked, int lines) {
        return span(widths(row, stacked, lines)) <= width;
    }

    private static double span(double[] widths) {
        return Arrays.stream(widths).sum() + GAP * (widths.length - 1);
    }

    /** Fills the row with widths that are as alike as they can be, and no less than these. */
    private double[] evened(double[] least) {
        double[] sorted = Arrays.stream(least).sorted().toArray();
        double room = width - GAP * (least.length - 1);
        int sharing = least.length;
        while (sharing > 1 && sorted[sharing - 1] > room / sharing) {
            room -= sorted[--sharing];
        }
        double even = room / sharing;
        return Arrays.stream(least)
                .map(each -> Math.min(width, Math.max(each, even)))
                .toArray();
    }
}
