package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The card that F1 shows: every action, with its fixed key and the others that do the same. */
final class KeyList {
    /** @param others names the other keys, and takes the action's letters as its argument */
    private record KeyRow(
            Text does, KeyAction action, @Nullable Text others) {}

    private static final List<KeyRow> LINES = List.of(
            new KeyRow(Text.KEY_LIST_MOVE, KeyAction.UP, Text.KEY_LIST_MOVE_ALSO),
            new KeyRow(Text.KEY_LIST_WAIT, KeyAction.A, Text.KEY_LIST_WAIT_ALSO),
            new KeyRow(Text.KEY_LIST_UNDO, KeyAction.B, Text.KEY_LIST_UNDO_ALSO),
            new KeyRow(Text.KEY_LIST_MENU, KeyAction.MENU, Text.KEY_LIST_MENU_ALSO),
            new KeyRow(Text.KEY_LIST_HINT, KeyAction.HINT, null),
            new KeyRow(Text.KEY_LIST_RESTART, KeyAction.RESTART, null),
            new KeyRow(Text.KEY_LIST_LAB, KeyAction.LAB, null),
            new KeyRow(Text.KEY_LIST_PANES, KeyAction.PANES, null),
            new KeyRow(Text.KEY_LIST_FULL_SCREEN, KeyAction.FULL_SCREEN, null));
    private static final List<Text> NOTES = List.of(Text.KEY_NOTE_CLICK, Text.KEY_NOTE_ROUTE, Text.KEY_NOTE_DROP);
    private static final int WIDTH = 600;
    private static final int HEIGHT = 540;
    private static final int LINE_HEIGHT = 36;

    private KeyList() {}

    static void draw(PanePainter pane, boolean forFingers, boolean inKiosk) {
        Box card = pane.centred((pane.height() - HEIGHT) / 2, WIDTH, HEIGHT);
        pane.card(card);
        if (forFingers) {
            drawGestures(pane.pen(), card);
        } else {
            pane.pen().at(card.left() + 26, card.top() + 54, 1, pen -> drawKeys(pen, inKiosk));
        }
    }

    /** A kiosk leaves out the last line and the last note, since it allows neither. */
    private static void drawKeys(Pen pen, boolean inKiosk) {
        int leftOut = inKiosk ? 1 : 0;
        pen.text(Text.KEY_LIST_FIXED.get(), 16, Colour.QUIET_TEXT).from(180, 0);
        pen.text(Text.KEY_LIST_ALSO.get(), 14, Colour.QUIET_TEXT).from(326, 0);
        for (int i = 0; i < LINES.size() - leftOut; i++) {
            drawLine(pen, LINES.get(i), (i + 1) * LINE_HEIGHT);
        }
        for (int i = 0; i < NOTES.size() - leftOut; i++) {
            pen.text(NOTES.get(i).get(), 15, Colour.TEXT).within(WIDTH - 52).from(0, 380 + 30 * i);
        }
    }

    private static void drawGestures(Pen pen, Box card) {
        String[] lines = Text.KEY_GESTURES.get().split("\n", 0);
        for (int i = 0; i < lines.length; i++) {
            pen.text(lines[i], 28, Colour.TEXT).within(WIDTH - 52).centred(card.centreX(), card.top() + 84 + 65 * i);
        }
    }

    private static void drawLine(Pen pen, KeyRow line, double y) {
        String typed = line.action() == KeyAction.UP ? "wasd" : line.action().letters();
        String letters = typed.toUpperCase(Locale.ROOT).replace("", " ").strip();
        Text others = line.others();
        pen.text(line.does().get(), 16, Colour.TEXT).from(0, y);
        pen.text(line.action().keyName(), 16, Colour.GOLD).from(180, y);
        pen.text(others == null ? letters : others.with(letters), 14, Colour.FOAM)
                .within(222)
                .from(326, y);
    }
}
