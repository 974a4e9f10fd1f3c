package deadwater.gui.pane;

import deadwater.base.UserText;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.art.Thumbnail;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.art.Icon;
import deadwater.rules.format.LevelFile;
import java.util.List;

/** The screens that are neither a board nor the map: a menu, a result, a code, a setting and a notice. */
record Cards(PanePainter sheet, ScreenCopy screen) {
    private static final int KEY_WIDTH = 92;
    private static final int KEY_HEIGHT = 62;
    private static final int GAP = 10;
    private static final int MOST_ROWS = 18;
    private static final int ROWS_ON_A_PAGE = 10;
    private static final int PAGE_BUTTON = 96;
    private static final int MENU_TOP = 64;
    private static final int MENU_MARGIN = 18;
    private static final int MENU_WIDTH = 400;
    private static final int TALLEST_ROW = 62;
    private static final int THINNEST_ROW = 50;
    private static final int ROW_GAP = 7;

    void draw() {
        Content content = screen.content();
        if (content instanceof MenuModel menu) {
            menu(menu);
        } else if (content instanceof Content.Result result) {
            result(result);
        } else if (content instanceof Content.Calendar calendar) {
            new CalendarView(sheet, calendar).draw();
        } else if (content instanceof Content.Digits code) {
            code(code);
        } else if (content instanceof Content.Gauge gauge) {
            gauge(gauge);
        } else if (content instanceof Content.Notice notice) {
            notice(notice);
        }
    }

    /** A column of buttons. Each has the icon that the LEDs show for it. */
    private void menu(MenuModel menu) {
        sheet.heading(menu.title(), KeyAction.B);
        int count = menu.items().size();
        int rows = count > MOST_ROWS ? ROWS_ON_A_PAGE : count;
        int first = menu.chosen() / rows * rows;
        double room = sheet.height() - MENU_TOP - MENU_MARGIN;
        // On a phone, one column would make the rows too thin for a finger.
        int columns = rows == count && sheet.height() < CastView.SIDE && room / rows < THINNEST_ROW ? 2 : 1;
        int lines = (rows + columns - 1) / columns;
        int places = rows < count ? lines + 1 : lines;
        double width = columns == 1 ? MENU_WIDTH : Math.min(MENU_WIDTH, sheet.width() / 2 - MENU_MARGIN);
        double left = (sheet.width() - columns * (width + ROW_GAP) + ROW_GAP) / 2;
        double pitch = Math.min(TALLEST_ROW, room / places);
        double top = MENU_TOP + (room - pitch * places) / 2;
        for (int i = first; i < Math.min(count, first + rows); i++) {
            int column = (i - first) / lines;
            double y = top + (i - first) % lines * pitch;
            row(menu, i, new Box(left + column * (width + ROW_GAP), y, width, pitch - ROW_GAP));
        }
        if (rows < count) {
            pages(
                    first / rows,
                    (count + rows - 1) / rows,
                    sheet.centred(top + rows * pitch, MENU_WIDTH, pitch - ROW_GAP));
        }
    }

    private void row(MenuModel menu, int index, Box row) {
        MenuItem item = menu.items().get(index);
        Colour ink = sheet.button(row, index == menu.chosen(), new Click.Ask(new Request.ChooseItem(index)));
        double indent = Math.max(46, row.width() * 0.19);
        sheet.icon(item.icon(), row.left() + indent / 2, row.centreY(), Math.min(row.height(), indent) * 0.6, ink);
        double side = item.board().isEmpty() ? 0 : row.height() - 4;
        if (side > 0) {
            Thumbnail.draw(
                    sheet.pen(),
                    LevelFile.parseUnchecked("the list", item.board()),
                    new Box(row.right() - side - 10, row.top() + 2, side, side));
        }
        sheet.pen()
                .text(item.label(), 21, ink)
                .within(row.width() * 0.95 - indent - side)
                .from(row.left() + indent, row.centreY() + 7.5);
    }

    private void pages(int page, int pages, Box row) {
        for (int step : new int[] {-1, 1}) {
            Box button =
                    new Box(step < 0 ? row.left() : row.right() - PAGE_BUTTON, row.top(), PAGE_BUTTON, row.height());
            Request turn = new Request.BrowseTo(Math.floorMod(page + step, pages) * ROWS_ON_A_PAGE);
            Colour ink = sheet.button(button, false, new Click.Ask(turn));
            sheet.icon(step < 0 ? Icon.LEFT : Icon.RIGHT, button.centreX(), button.centreY(), row.height() * 0.6, ink);
        }
        sheet.pen()
                .text("Page " + (page + 1) + " of " + pages, 17, Colour.FOAM)
                .centred(row.centreX(), row.centreY() + 6);
    }

    private void result(Content.Result result) {
        List<KeyTip> ways = KeyTip.allFor(screen, true);
        double height = 216 + (ways.size() + (result.toCopy().isEmpty() ? 0 : 1)) * 56;
        Box card = sheet.centred((sheet.height() - height) / 2, 380, height);
        sheet.card(card);
        if (result.stars() > 0) {
            sheet.stars(result.stars(), card.centreX(), card.top() + 74, 84);
        } else {
            sheet.icon(Icon.TROPHY, card.centreX(), card.top() + 70, 90, Colour.GOLD);
        }
        if (result.pearl()) {
            sheet.pearl(card.centreX(), card.top() + 4, 44);
        }
        String turns = UserText.counted(result.turns(), "turn");
        String par = result.par() == 0
                ? "Par is not known."
                : result.pearl() ? "Par with no hint earns a pearl." : "Par is " + result.par() + ".";
        String streak = result.streak() == 0 ? "" : " Streak: " + result.streak() + ".";
        sheet.pen().text("Won in " + turns, 28, Colour.TEXT).centred(card.centreX(), card.top() + 156);
        sheet.pen()
                .text(par + streak, 17, Colour.FOAM)
                .within(card.width() - 24)
                .centred(card.centreX(), card.top() + 184);
        for (int i = 0; i < ways.size(); i++) {
            KeyAction action = ways.get(i).action();
            String verb = ways.get(i).verb();
            if (action != null) {
                sheet.button(
                        sheet.centred(card.top() + 204 + i * 56, 300, 48),
                        Character.toUpperCase(verb.charAt(0)) + verb.substring(1),
                        i == 0,
                        new Click.Press(action));
            }
        }
        if (!result.toCopy().isEmpty()) {
            sheet.button(
                    sheet.centred(card.top() + 204 + ways.size() * 56, 300, 48),
                    "Copy the result",
                    false,
                    new Click.Copy(result.toCopy()));
        }
    }

    private void code(Content.Digits code) {
        boolean entering = screen.takesDigits();
        int count = code.digits().length();
        double pitch = Math.min(76, (sheet.width() - 48) / count);
        Box row = sheet.centred(sheet.height() / 2 - (entering ? 220 : 45), pitch * count, 90);
        if (entering) {
            sheet.heading("Type a code", KeyAction.MENU);
            keypad(row.bottom() + 50);
        }
        for (int i = 0; i < count; i++) {
            Box box = new Box(row.left() + i * pitch + 4, row.top(), pitch - 8, 90);
            boolean atCursor = i == code.cursor();
            sheet.pen().fill(atCursor ? Colour.GOLD : PanePainter.UNLIT, box.rounded(12));
            sheet.pen()
                    .text(code.digits().substring(i, i + 1), pitch * 0.68, atCursor ? Colour.INK : Colour.TEXT)
                    .centred(box.centreX(), box.centreY() + pitch * 0.25);
        }
    }

    /** Laid out as on a telephone, with a key on each side of the 0 to move along the code. */
    private void keypad(double top) {
        for (int digit = 0; digit <= 9; digit++) {
            Box key = keyAt(top, digit == 0 ? 10 : digit - 1);
            sheet.button(key, Integer.toString(digit), false, new Click.Ask(new Request.TypeDigit(digit)));
        }
        sheet.button(keyAt(top, 9), "←", false, new Click.Press(KeyAction.LEFT));
        sheet.button(keyAt(top, 11), "Enter", false, new Click.Press(KeyAction.A));
    }

    private Box keyAt(double top, int index) {
        int row = index / 3;
        double left = (sheet.width() - KEY_WIDTH) / 2 + (index % 3 - 1) * (KEY_WIDTH + GAP);
        return new Box(left, top + row * (KEY_HEIGHT + GAP), KEY_WIDTH, KEY_HEIGHT);
    }

    private void gauge(Content.Gauge gauge) {
        Box bar = sheet.centred(sheet.height() / 2 - 24, 380, 48);
        sheet.icon(gauge.icon(), bar.centreX(), bar.top() - 90, 104, Colour.GOLD);
        double step = bar.width() / (gauge.most() + 1);
        for (int level = 0; level <= gauge.most(); level++) {
            Box notch = new Box(bar.left() + level * step + 2, bar.top(), step - 4, 48);
            sheet.pen().fill(level <= gauge.level() ? Colour.GOLD : PanePainter.UNLIT, notch.rounded(5));
        }
        sheet.button(new Box(bar.left() - 72, bar.top(), 60, 48), "−", false, new Click.Press(KeyAction.LEFT));
        sheet.button(new Box(bar.right() + 12, bar.top(), 60, 48), "+", false, new Click.Press(KeyAction.RIGHT));
        sheet.button(sheet.centred(bar.bottom() + 44, 200, 48), "Keep", true, new Click.Press(KeyAction.A));
    }

    /** A notice with the pane to itself. */
    private void notice(Content.Notice notice) {
        double middle = sheet.height() / 2;
        sheet.icon(notice.icon(), sheet.width() / 2, middle - 80, 160, Colour.GOLD);
        List<Pen.TextRun> lines =
                sheet.pen().text(screen.caption(), 25, Colour.TEXT).wrapped(520);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).centred(sheet.width() / 2, middle + 60 + 34 * i);
        }
    }

    /** A notice along the top of a board, which it leaves in full view. */
    void banner(Content.Notice notice) {
        Box card = sheet.centred(8, sheet.width() - 32, 50);
        sheet.card(card);
        sheet.icon(notice.icon(), card.left() + 34, card.centreY(), 32, Colour.GOLD);
        sheet.pen()
                .text(screen.caption(), 19, Colour.TEXT)
                .within(card.width() - 84)
                .from(card.left() + 66, card.centreY() + 7);
    }
}
