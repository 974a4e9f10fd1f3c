package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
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
import java.util.Map;

/** The screens that are neither a board nor the map: a menu, a result, a code, a setting and a notice. */
record Cards(PanePainter pane, ScreenCopy screen) {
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
    // A prompt's verb is in lower case, so a button has a text of its own.
    private static final Map<Text, Text> RESULT_BUTTONS = Map.ofEntries(
            Map.entry(Text.PROMPT_GO_ON, Text.GUI_RESULT_GO_ON),
            Map.entry(Text.PROMPT_PLAY_IT_AGAIN, Text.GUI_RESULT_AGAIN),
            Map.entry(Text.PROMPT_HOME, Text.GUI_RESULT_HOME),
            Map.entry(Text.PROMPT_BACK_TO_EDITOR, Text.GUI_RESULT_EDITOR));

    void draw() {
        Content content = screen.content();
        if (content instanceof MenuModel menu) {
            menu(menu);
        } else if (content instanceof Content.Result result) {
            result(result);
        } else if (content instanceof Content.Calendar calendar) {
            new CalendarView(pane, calendar).draw();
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
        pane.heading(menu.title(), KeyAction.B);
        int count = menu.items().size();
        int rows = count > MOST_ROWS ? ROWS_ON_A_PAGE : count;
        int first = menu.chosen() / rows * rows;
        double room = pane.height() - MENU_TOP - MENU_MARGIN;
        // On a phone, one column would make the rows too thin for a finger.
        int columns = rows == count && pane.height() < PanePainter.SIDE && room / rows < THINNEST_ROW ? 2 : 1;
        int lines = (rows + columns - 1) / columns;
        int places = rows < count ? lines + 1 : lines;
        double width = columns == 1 ? MENU_WIDTH : Math.min(MENU_WIDTH, pane.width() / 2 - MENU_MARGIN);
        double left = (pane.width() - columns * (width + ROW_GAP) + ROW_GAP) / 2;
        double pitch = Math.min(TALLEST_ROW, room / places);
        double top = MENU_TOP + (room - pitch * places) / 2;
        for (int i = first; i < Math.min(count, first + rows); i++) {
            int column = (i - first) / lines;
            double y = top + (i - first) % lines * pitch;
            row(menu, i, new Box(left + column * (width + ROW_GAP), y, width, pitch - ROW_GAP));
        }
        if (rows < count) {
            Box lastRow = pane.centred(top + rows * pitch, MENU_WIDTH, pitch - ROW_GAP);
            pages(first / rows, (count + rows - 1) / rows, lastRow);
        }
    }

    private void row(MenuModel menu, int index, Box row) {
        MenuItem item = menu.items().get(index);
        boolean chosen = index == menu.chosen();
        Click choose = new Click.Ask(new Request.ChooseItem(index));
        Colour ink = pane.button(Control.button(item.label(), chosen, row, choose), chosen);
        double indent = Math.max(46, row.width() * 0.19);
        pane.icon(item.icon(), row.left() + indent / 2, row.centreY(), Math.min(row.height(), indent) * 0.6, ink);
        double side = item.board().isEmpty() ? 0 : row.height() - 4;
        if (side > 0) {
            Box corner = new Box(row.right() - side - 10, row.top() + 2, side, side);
            Thumbnail.draw(pane.pen(), LevelFile.parseUnchecked("the list", item.board()), corner);
        }
        pane.text(item.label(), 21, ink)
                .within(row.width() * 0.95 - indent - side)
                .from(row.left() + indent, row.centreY() + 7.5);
    }

    private void pages(int page, int pages, Box row) {
        for (int step : new int[] {-1, 1}) {
            Box button =
                    new Box(step < 0 ? row.left() : row.right() - PAGE_BUTTON, row.top(), PAGE_BUTTON, row.height());
            Request turn = new Request.BrowseTo(Math.floorMod(page + step, pages) * ROWS_ON_A_PAGE);
            Text label = step < 0 ? Text.GUI_PAGE_PREVIOUS : Text.GUI_PAGE_NEXT;
            Colour ink = pane.button(Control.button(label.get(), button, new Click.Ask(turn)), false);
            pane.icon(step < 0 ? Icon.LEFT : Icon.RIGHT, button.centreX(), button.centreY(), row.height() * 0.6, ink);
        }
        pane.text(Text.GUI_PAGE.with(page + 1, pages), 17, Colour.FOAM).centred(row.centreX(), row.centreY() + 6);
    }

    private void result(Content.Result result) {
        List<Prompt> prompts = screen.prompts();
        double height = 216 + (prompts.size() + (result.toCopy().isEmpty() ? 0 : 1)) * 56;
        Box card = pane.centred((pane.height() - height) / 2, 380, height);
        pane.card(card);
        if (result.score().stars() > 0) {
            pane.stars(result.score().stars(), card.centreX(), card.top() + 74, 84);
        } else {
            pane.icon(Icon.TROPHY, card.centreX(), card.top() + 70, 90, Colour.GOLD);
        }
        if (result.score().pearl()) {
            pane.pearl(card.centreX(), card.top() + 4, 44);
        }
        String par = result.score().par() == 0
                ? Text.GUI_RESULT_NO_PAR.get()
                : result.score().pearl()
                        ? Text.GUI_RESULT_PEARL.get()
                        : Text.GUI_RESULT_PAR.with(result.score().par());
        String streak = result.score().streak() == 0
                ? ""
                : " " + Text.GUI_RESULT_STREAK.with(result.score().streak());
        pane.text(Text.GUI_RESULT_WON.with(result.score().turns()), 28, Colour.TEXT)
                .centred(card.centreX(), card.top() + 156);
        pane.text(par + streak, 17, Colour.FOAM).within(card.width() - 24).centred(card.centreX(), card.top() + 184);
        for (int i = 0; i < prompts.size(); i++) {
            KeyAction action = KeyTip.of(prompts.get(i), true).action();
            Text label = RESULT_BUTTONS.get(prompts.get(i).text());
            if (action != null) {
                String face = label == null ? prompts.get(i).verb() : label.get();
                pane.button(resultButton(card, i), face, i == 0, new Click.Press(action));
            }
        }
        if (!result.toCopy().isEmpty()) {
            Click copy = new Click.Share(result.toCopy());
            pane.button(resultButton(card, prompts.size()), Text.GUI_RESULT_COPY.get(), false, copy);
        }
    }

    private Box resultButton(Box card, int index) {
        return pane.centred(card.top() + 204 + index * 56, 300, 48);
    }

    private void code(Content.Digits code) {
        boolean entering = screen.takesDigits();
        int count = code.digits().length();
        double pitch = Math.min(76, (pane.width() - 48) / count);
        Box row = pane.centred(pane.height() / 2 - (entering ? 220 : 45), pitch * count, 90);
        if (entering) {
            pane.heading(Text.GUI_CODE_TITLE.get(), KeyAction.MENU);
            keypad(row.bottom() + 50);
        }
        for (int i = 0; i < count; i++) {
            Box box = new Box(row.left() + i * pitch + 4, row.top(), pitch - 8, 90);
            boolean atCursor = i == code.cursor();
            pane.pen().fill(atCursor ? Colour.GOLD : PanePainter.UNLIT, box.rounded(12));
            pane.text(code.digits().substring(i, i + 1), pitch * 0.68, atCursor ? Colour.INK : Colour.TEXT)
                    .centred(box.centreX(), box.centreY() + pitch * 0.25);
        }
    }

    /** Laid out as on a telephone, with a key on each side of the 0 to move along the code. */
    private void keypad(double top) {
        for (int digit = 0; digit <= 9; digit++) {
            Box key = keyAt(top, digit == 0 ? 10 : digit - 1);
            pane.button(key, Integer.toString(digit), false, new Click.Ask(new Request.TypeDigit(digit)));
        }
        symbolKey(keyAt(top, 9), "←", Text.GUI_CODE_PREVIOUS, KeyAction.LEFT);
        pane.button(keyAt(top, 11), Text.GUI_CODE_ENTER.get(), false, new Click.Press(KeyAction.A));
    }

    private Box keyAt(double top, int index) {
        int row = index / 3;
        double left = (pane.width() - KEY_WIDTH) / 2 + (index % 3 - 1) * (KEY_WIDTH + GAP);
        return new Box(left, top + row * (KEY_HEIGHT + GAP), KEY_WIDTH, KEY_HEIGHT);
    }

    private void gauge(Content.Gauge gauge) {
        Box bar = pane.centred(pane.height() / 2 - 24, 380, 48);
        pane.icon(gauge.icon(), bar.centreX(), bar.top() - 90, 104, Colour.GOLD);
        double step = bar.width() / (gauge.most() + 1);
        for (int level = 0; level <= gauge.most(); level++) {
            Box notch = new Box(bar.left() + level * step + 2, bar.top(), step - 4, 48);
            pane.pen().fill(level <= gauge.level() ? Colour.GOLD : PanePainter.UNLIT, notch.rounded(5));
        }
        symbolKey(new Box(bar.left() - 72, bar.top(), 60, 48), "−", Text.GUI_GAUGE_LESS, KeyAction.LEFT);
        symbolKey(new Box(bar.right() + 12, bar.top(), 60, 48), "+", Text.GUI_GAUGE_MORE, KeyAction.RIGHT);
        Box keep = pane.centred(bar.bottom() + 44, 200, 48);
        pane.button(keep, Text.GUI_GAUGE_KEEP.get(), true, new Click.Press(KeyAction.A));
    }

    private void symbolKey(Box box, String symbol, Text label, KeyAction action) {
        pane.button(box, symbol, label.get(), false, new Click.Press(action));
    }

    /** A notice that fills the pane. */
    private void notice(Content.Notice notice) {
        double middle = pane.height() / 2;
        pane.icon(notice.icon(), pane.width() / 2, middle - 80, 160, Colour.GOLD);
        List<Pen.TextRun> lines = pane.text(screen.caption(), 25, Colour.TEXT).wrapped(520);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).centred(pane.width() / 2, middle + 60 + 34 * i);
        }
    }

    /** A notice along the top of a board, which it leaves in full view. */
    void banner(Content.Notice notice) {
        Box card = pane.centred(8, pane.width() - 32, 50);
        pane.card(card);
        pane.icon(notice.icon(), card.left() + 34, card.centreY(), 32, Colour.GOLD);
        pane.text(screen.caption(), 19, Colour.TEXT)
                .within(card.width() - 84)
                .from(card.left() + 66, card.centreY() + 7);
    }
}
