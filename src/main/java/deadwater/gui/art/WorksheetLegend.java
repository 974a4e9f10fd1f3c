package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;

import deadwater.base.text.Text;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    WorksheetLegend(Level level, double width) {
        columnWidth = width / 2;
        Rules rules = level.rules();
        add(
                pen -> DiverArt.draw(pen, Move.WAIT, Outcome.PLAYING, 0),
                rules.slide() ? Text.SHEET_YOU_SLIDE : Text.SHEET_YOU);
        add(pen -> ExitArt.draw(pen, 0), Text.SHEET_EXIT);
        add(pen -> pen.at(0, 0, 0.85, small -> Worksheet.drawCell(small, true)), Text.SHEET_WALL);
        if (!level.sharks().isEmpty()) {
            addSharks(rules);
        }
        if (!level.zombies().isEmpty()) {
            add(
                    pen -> ZombieArt.draw(pen, rules.grab(), 0),
                    Text.SHEET_ZOMBIE,
                    rules.grab() ? Text.SHEET_ZOMBIE_GRABS : Text.SHEET_ZOMBIE_BLOCKS);
        }
        if (level.grid().hasGates()) {
            add(pen -> GateArt.drawPlate(pen, false), Text.SHEET_PLATE);
            add(pen -> GateArt.drawGate(pen, false), Text.SHEET_GATE);
        }
    }

    private void addSharks(Rules rules) {
        add(pen -> SharkArt.draw(pen, rules.hungry(), 0), rules.hungry() ? Text.SHEET_SHARK_HUNGRY : Text.SHEET_SHARK);
        add(
                pen -> {
                    pen.stroke(BLACK, 0.05, Shape.line(-0.2, 0, 0.5, 0));
                    pen.at(-0.2, 0, 1, end -> RouteArt.drawEnd(end, BLACK));
                },
                Text.SHEET_ROUTE);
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

    private void add(Consumer<Pen> picture, Text... sentences) {
        entries.add(new LegendItem(picture, Stream.of(sentences).map(Text::get).collect(Collectors.joining(" "))));
    }
}
