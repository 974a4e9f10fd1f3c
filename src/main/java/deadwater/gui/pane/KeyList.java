package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.KeyAction;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The list that F1 shows: every action, with its fixed key and the others that do the same. */
final class KeyList {
    /** @param others names the other keys, and takes the action's letters as its argument */
    private record KeyRow(
            Text does, KeyAction action, @Nullable Text others) {}

    private static final List<KeyRow> LINES = List.of(
            new KeyRow(Text.KEY_LIST_MOVE, KeyAction.UP, Text.KEY_LIST_MOVE_ALSO),
            new KeyRow(Text.KEY_LIST_WAIT, KeyAction.A, Text.KEY_LIST_WAIT_ALSO),
            new KeyRow(Text.KEY_LIST_UNDO, KeyAction.B, Text.KEY_LIST_UNDO_ALSO),
            new KeyRow(Text.KEY_LIST_MENU, KeyAction.MENU, null),
            new KeyRow(Text.KEY_LIST_HINT, KeyAction.HINT, null),
            new KeyRow(Text.KEY_LIST_RESTART, KeyAction.RESTART, null),
            new KeyRow(Text.KEY_LIST_LAB, KeyAction.LAB, null),
            new KeyRow(Text.KEY_LIST_PANES, KeyAction.PANES, null),
            new KeyRow(Text.KEY_LIST_FULL_SCREEN, KeyAction.FULL_SCREEN, null));
    private static final List<Text> NOTES = List.of(Text.KEY_NOTE_CLICK, Text.KEY_NOTE_ROUTE, Text.KEY_NOTE_DROP);
    private static final double WIDEST = 600;

    private KeyList() {}

    static void draw(PanePainter pane, PaneOptions options) {
        Box view = pane.below(pane.heading(Text.KEY_LIST_TITLE.get(), KeyAction.HELP));
        Column column = new Column(pane, pane.width(), WIDEST);
        if (options.device() == InputKind.TOUCH) {
            Arrays.stream(Text.KEY_GESTURES.get().split("\n", 0)).forEach(line -> addNote(column, pane, line, 17));
        } else {
            LINES.stream()
                    .filter(line -> isAllowed(line.action(), options))
                    .forEach(line -> addLine(column, pane, line));
            NOTES.stream()
                    .filter(note -> note != Text.KEY_NOTE_DROP || !options.isKiosk())
                    .forEach(note -> addNote(column, pane, note.get(), PanePainter.LEAST_TEXT));
        }
        column.draw(pane, view, 0.3);
    }

    private static boolean isAllowed(KeyAction action, PaneOptions options) {
        return action == KeyAction.PANES
                ? options.viewSwitch() != null
                : action != KeyAction.FULL_SCREEN || !options.isKiosk();
    }

    private static void addNote(Column column, PanePainter pane, String note, double size) {
        pane.targets().say(note);
        column.gap(Column.GAP);
        column.text(note, size, Colour.TEXT);
    }

    private static void addLine(Column column, PanePainter pane, KeyRow line) {
        String typed = line.action() == KeyAction.UP ? "wasd" : line.action().letters();
        String letters = typed.toUpperCase(Locale.ROOT).replace("", " ").strip();
        Text others = line.others();
        String also = others == null ? letters : others.with(letters);
        boolean inOneLine = column.width() >= WIDEST;
        double half = column.width() / 2 - Column.MARGIN;
        double keyLeft = (inOneLine ? 0.36 : 0.52) * column.width();
        double restLeft = inOneLine ? 0.58 * column.width() : keyLeft;
        TextBlock does = pane.pen().paragraph(line.does().get(), 16, Colour.TEXT, keyLeft - 2 * Column.MARGIN);
        TextBlock key =
                pane.pen().paragraph(line.action().keyName(), 16, Colour.GOLD, inOneLine ? restLeft - keyLeft : half);
        TextBlock rest = pane.pen().paragraph(also, PanePainter.LEAST_TEXT, Colour.FOAM, column.width() - restLeft);
        double restTop = inOneLine ? 2 : key.height();
        pane.targets().say(Text.KEY_LIST_SPOKEN.with(line.does(), line.action().keyName(), also));
        column.add(
                Math.max(Math.max(does.height(), key.height()), restTop + rest.height()) + Column.MARGIN, (at, row) -> {
                    does.from(row.left() + Column.MARGIN, row.top());
                    key.from(row.left() + keyLeft, row.top());
                    rest.from(row.left() + restLeft, row.top() + restTop);
                });
    }
}
