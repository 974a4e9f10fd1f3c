package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The pieces that a level has, in two columns, with enough of the rules to play it on paper. */
final class WorksheetLegend {
    private record LegendItem(Consumer<Pen> picture, String words) {}

    private static final int ROW_HEIGHT = 72;
    private static final int PICTURE = 44;
    private static final int GAP = 12;
    private static final int TEXT_SIZE = 11;
    private static final int LINE_HEIGHT = 14;

    private final List<LegendItem> entries = new ArrayList<>();
    private final double columnWidth;
    private final Rules rules;

    WorksheetLegend(Level level, double width) {
        columnWidth = width / 2;
        rules = level.rules();
        add(Piece.PLAYER, rules.slide() ? Text.SHEET_YOU_SLIDE.get() : Text.SHEET_YOU.get());
        add(Piece.EXIT, Text.SHEET_EXIT.get());
        entries.add(new LegendItem(WorksheetLegend::drawWall, Text.SHEET_WALL.get()));
        if (!level.sharks().isEmpty()) {
            add(Piece.SHARK, rules.hungry() ? Text.SHEET_SHARK_HUNGRY.get() : Text.SHEET_SHARK.get());
            entries.add(new LegendItem(WorksheetLegend::drawRoute, Text.SHEET_ROUTE.get()));
        }
        if (!level.zombies().isEmpty()) {
            Text danger = rules.grab() ? Text.SHEET_ZOMBIE_GRABS : Text.SHEET_ZOMBIE_BLOCKS;
            add(Piece.ZOMBIE, Text.SHEET_ZOMBIE.get() + " " + danger.get());
        }
        if (level.grid().hasGates()) {
            add(Piece.PLATE, Text.SHEET_PLATE.get());
            add(Piece.GATE, Text.SHEET_GATE.get());
        }
    }

    double height() {
        return Math.ceil(entries.size() / 2.0) * ROW_HEIGHT;
    }

    void draw(Pen pen) {
        for (int i = 0; i < entries.size(); i++) {
            int row = i / 2;
            double left = i % 2 * columnWidth;
            double middle = (row + 0.5) * ROW_HEIGHT;
            pen.at(left + PICTURE / 2.0, middle, PICTURE, entries.get(i).picture());
            List<Pen.TextRun> lines =
                    pen.text(entries.get(i).words(), TEXT_SIZE, BLACK).wrapped(columnWidth - PICTURE - 2 * GAP);
            for (int line = 0; line < lines.size(); line++) {
                double baseline = middle + 4 + LINE_HEIGHT * (line - (lines.size() - 1) / 2.0);
                lines.get(line).from(left + PICTURE + GAP, baseline);
            }
        }
    }

    private void add(Piece piece, String words) {
        entries.add(new LegendItem(pen -> PieceArt.draw(pen, piece, rules, 0), words));
    }

    private static void drawWall(Pen pen) {
        pen.at(0, 0, 0.85, small -> Worksheet.drawCell(small, true));
    }

    private static void drawRoute(Pen pen) {
        pen.stroke(BLACK, 0.05, Shape.line(-0.2, 0, 0.5, 0));
        pen.at(-0.2, 0, 1, end -> RouteArt.drawEnd(end, BLACK));
    }
}
