package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import java.util.List;
import java.util.Locale;

/** The card that F1 shows: every action, with its fixed key and the others that do the same. */
final class KeyList {
    private record KeyRow(String does, String key, String others) {}

    private static final List<KeyRow> LINES = List.of(
            new KeyRow("Move", "arrows", "W A S D, keypad 8 4 2 6"),
            new KeyRow("Wait, or choose", KeyAction.A.keyName(), "Enter, keypad 5"),
            line("Undo, or go back", KeyAction.B, ", keypad 0, right click"),
            line("Menu", KeyAction.MENU, ", Tab"),
            line("Hint", KeyAction.HINT, ""),
            line("Restart", KeyAction.RESTART, ""),
            line("Search lab", KeyAction.LAB, ""),
            line("Choose the panes", KeyAction.PANES, ""),
            line("Full screen", KeyAction.FULL_SCREEN, ""));
    private static final List<String> NOTES = List.of(
            "Click a bubble next to the diver to move, or the diver to wait.",
            "Click a farther one to lay a route, and again to swim it.",
            "Drop a .level file here, or paste a level or a link, to play it.");
    private static final List<String> GESTURES = List.of(
            "Swipe, or use the pad, to move.",
            "Tap the diver, or A, to wait.",
            "Tap a far bubble to lay a route,",
            "and tap it again to swim it.",
            "B undoes, and goes back.",
            "MENU has hints and the map.",
            "Hold MENU to see what comes next.");
    private static final int WIDTH = 600;
    private static final int HEIGHT = 540;
    private static final int LINE_HEIGHT = 36;

    private KeyList() {}

    /** The last line and the last note are of things that a kiosk does not allow. */
    static void draw(PanePainter sheet, boolean inKiosk) {
        int leftOut = inKiosk ? 1 : 0;
        Box card = sheet.centred((sheet.height() - HEIGHT) / 2, WIDTH, HEIGHT);
        sheet.card(card);
        sheet.pen().at(card.left() + 26, card.top() + 54, 1, pen -> {
            drawLine(pen, new KeyRow("", "On any layout", "Also"), 0, Colour.QUIET_TEXT, Colour.QUIET_TEXT);
            for (int i = 0; i < LINES.size() - leftOut; i++) {
                drawLine(pen, LINES.get(i), (i + 1) * LINE_HEIGHT, Colour.GOLD, Colour.FOAM);
            }
            for (int i = 0; i < NOTES.size() - leftOut; i++) {
                pen.text(NOTES.get(i), 15, Colour.TEXT).within(WIDTH - 52).from(0, 380 + 30 * i);
            }
        });
    }

    /** The same for a touch screen. */
    static void drawGestures(PanePainter sheet) {
        Box card = sheet.centred((sheet.height() - HEIGHT) / 2, WIDTH, HEIGHT);
        sheet.card(card);
        for (int i = 0; i < GESTURES.size(); i++) {
            sheet.pen()
                    .text(GESTURES.get(i), 28, Colour.TEXT)
                    .within(WIDTH - 52)
                    .centred(card.centreX(), card.top() + 84 + 65 * i);
        }
    }

    private static void drawLine(Pen pen, KeyRow line, double y, Colour key, Colour others) {
        pen.text(line.does(), 16, Colour.TEXT).from(0, y);
        pen.text(line.key(), 16, key).from(180, y);
        pen.text(line.others(), 14, others).within(222).from(326, y);
    }

    private static KeyRow line(String does, KeyAction action, String more) {
        String letters =
                String.join(" ", action.letters().toUpperCase(Locale.ROOT).split("", 0));
        return new KeyRow(does, action.keyName(), letters + more);
    }
}
