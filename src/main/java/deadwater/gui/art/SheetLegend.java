package deadwater.gui.art;

import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Pictures with words beside them, in columns across a {@link Sheet}. A row is as tall as its longest text needs. */
final class SheetLegend {
    private record Entry(Consumer<Pen> picture, TextBlock words) {}

    private static final int TEXT_SIZE = 11;
    private static final int GAP = 10;

    private final List<Entry> entries = new ArrayList<>();
    private final Pen pen;
    private final int columns;
    private final double columnWidth;
    private final double pictureSize;

    SheetLegend(Pen pen, int columns, double pictureSize) {
        this.pen = pen;
        this.columns = columns;
        this.pictureSize = pictureSize;
        columnWidth = Sheet.BODY.width() / columns;
    }

    /** The picture is one unit across about the origin. */
    void add(Consumer<Pen> picture, String words) {
        entries.add(new Entry(picture, Sheet.text(pen, words, TEXT_SIZE, columnWidth - pictureSize - 2 * GAP)));
    }

    double height() {
        return rows().stream().mapToDouble(this::heightOf).sum();
    }

    void draw(double top) {
        double y = top;
        for (List<Entry> row : rows()) {
            double middle = y + heightOf(row) / 2;
            for (int i = 0; i < row.size(); i++) {
                double left = Sheet.MARGIN + i * columnWidth;
                pen.at(left + pictureSize / 2, middle, pictureSize, row.get(i).picture());
                Sheet.writeBeside(row.get(i).words(), left + pictureSize + GAP, middle);
            }
            y += heightOf(row);
        }
    }

    private List<List<Entry>> rows() {
        List<List<Entry>> rows = new ArrayList<>();
        for (int first = 0; first < entries.size(); first += columns) {
            rows.add(entries.subList(first, Math.min(first + columns, entries.size())));
        }
        return rows;
    }

    private double heightOf(List<Entry> row) {
        return row.stream().mapToDouble(entry -> entry.words().height()).reduce(pictureSize, Math::max) + GAP;
    }
}
