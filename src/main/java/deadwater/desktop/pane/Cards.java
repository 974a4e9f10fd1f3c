package deadwater.desktop.pane;

import deadwater.desktop.art.Palette;
import deadwater.desktop.art.Pen;
import deadwater.desktop.keys.KeyAction;
import deadwater.desktop.keys.KeyTip;
import deadwater.desktop.picture.ScreenCopy;
import deadwater.view.art.Icon;
import deadwater.view.model.Content;
import deadwater.view.model.Request;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The screens that are neither a board nor a menu: a result, a code, a setting and a notice. */
record Cards(Sheet sheet, ScreenCopy screen) {
    private static final int KEY_WIDTH = 92;
    private static final int KEY_HEIGHT = 62;
    private static final int GAP = 10;

    void result(Content.Result result) {
        List<KeyTip> ways = KeyTip.allFor(screen, true);
        double height = 216 + ways.size() * 56;
        Rectangle2D card = sheet.centred((sheet.height() - height) / 2, 380, height);
        sheet.card(card);
        if (result.stars() > 0) {
            sheet.stars(result.stars(), card.getCenterX(), card.getY() + 74, 84);
        } else {
            sheet.icon(Icon.TROPHY, card.getCenterX(), card.getY() + 70, 90, Palette.GOLD);
        }
        String turns = result.turns() + (result.turns() == 1 ? " turn" : " turns");
        sheet.pen().text("Won in " + turns, 28, Palette.TEXT).centred(card.getCenterX(), card.getY() + 156);
        sheet.pen()
                .text(result.par() == 0 ? "Par is not known." : "Par is " + result.par() + ".", 17, Palette.FOAM)
                .centred(card.getCenterX(), card.getY() + 184);
        for (int i = 0; i < ways.size(); i++) {
            KeyAction action = ways.get(i).action();
            String verb = ways.get(i).verb();
            if (action != null) {
                sheet.button(
                        sheet.centred(card.getY() + 204 + i * 56, 300, 48),
                        Character.toUpperCase(verb.charAt(0)) + verb.substring(1),
                        i == 0,
                        new Click.Press(action));
            }
        }
    }

    void code(Content.Digits code) {
        boolean entering = screen.takesDigits();
        int count = code.digits().length();
        double pitch = Math.min(76, (sheet.width() - 48) / count);
        Rectangle2D row = sheet.centred(sheet.height() / 2 - (entering ? 220 : 45), pitch * count, 90);
        if (entering) {
            sheet.heading("Type a code", KeyAction.MENU);
            keypad(row.getMaxY() + 50);
        }
        for (int i = 0; i < count; i++) {
            Rectangle2D box = new Rectangle2D.Double(row.getX() + i * pitch + 4, row.getY(), pitch - 8, 90);
            boolean atCursor = i == code.cursor();
            sheet.pen().fill(atCursor ? Palette.GOLD : Sheet.UNLIT, Sheet.rounded(box, 12));
            sheet.pen()
                    .text(code.digits().substring(i, i + 1), pitch * 0.68, atCursor ? Palette.INK : Palette.TEXT)
                    .centred(box.getCenterX(), box.getCenterY() + pitch * 0.25);
        }
    }

    /** Laid out as on a telephone, with a key on each side of the 0 to move along the code. */
    private void keypad(double top) {
        for (int digit = 0; digit <= 9; digit++) {
            Rectangle2D key = keyAt(top, digit == 0 ? 10 : digit - 1);
            sheet.button(key, Integer.toString(digit), false, new Click.Ask(new Request.TypeDigit(digit)));
        }
        sheet.button(keyAt(top, 9), "←", false, new Click.Press(KeyAction.LEFT));
        sheet.button(keyAt(top, 11), "Enter", false, new Click.Press(KeyAction.A));
    }

    private Rectangle2D keyAt(double top, int index) {
        int row = index / 3;
        double left = (sheet.width() - KEY_WIDTH) / 2 + (index % 3 - 1) * (KEY_WIDTH + GAP);
        return new Rectangle2D.Double(left, top + row * (KEY_HEIGHT + GAP), KEY_WIDTH, KEY_HEIGHT);
    }

    void gauge(Content.Gauge gauge) {
        Rectangle2D bar = sheet.centred(sheet.height() / 2 - 24, 380, 48);
        sheet.icon(gauge.icon(), bar.getCenterX(), bar.getY() - 90, 104, Palette.GOLD);
        double step = bar.getWidth() / (gauge.most() + 1);
        for (int level = 0; level <= gauge.most(); level++) {
            Rectangle2D notch = new Rectangle2D.Double(bar.getX() + level * step + 2, bar.getY(), step - 4, 48);
            sheet.pen().fill(level <= gauge.level() ? Palette.GOLD : Sheet.UNLIT, Sheet.rounded(notch, 5));
        }
        sheet.button(
                new Rectangle2D.Double(bar.getX() - 72, bar.getY(), 60, 48),
                "−",
                false,
                new Click.Press(KeyAction.LEFT));
        sheet.button(
                new Rectangle2D.Double(bar.getMaxX() + 12, bar.getY(), 60, 48),
                "+",
                false,
                new Click.Press(KeyAction.RIGHT));
        sheet.button(sheet.centred(bar.getMaxY() + 44, 200, 48), "Keep", true, new Click.Press(KeyAction.A));
    }

    /** A notice with the pane to itself. */
    void notice(Content.Notice notice) {
        double middle = sheet.height() / 2;
        sheet.icon(notice.icon(), sheet.width() / 2, middle - 80, 160, Palette.GOLD);
        List<Pen.Label> lines =
                sheet.pen().text(screen.caption(), 25, Palette.TEXT).wrapped(520);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).centred(sheet.width() / 2, middle + 60 + 34 * i);
        }
    }

    /** A notice along the top of a board, which it leaves in full view. */
    void banner(Content.Notice notice) {
        Rectangle2D card = sheet.centred(8, sheet.width() - 32, 50);
        sheet.card(card);
        sheet.icon(notice.icon(), card.getX() + 34, card.getCenterY(), 32, Palette.GOLD);
        sheet.pen()
                .text(screen.caption(), 19, Palette.TEXT)
                .within(card.getWidth() - 84)
                .from(card.getX() + 66, card.getCenterY() + 7);
    }
}
