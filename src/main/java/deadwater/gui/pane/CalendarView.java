package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content.Calendar;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.session.Dailies;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.pane.Targets.Click;
import java.util.List;

/** Five weeks of daily puzzles with their stars. A click chooses a day, and a second click plays it. */
record CalendarView(PanePainter pane, Calendar calendar, boolean canShare) {
    private static final List<Text> WEEKDAYS = List.of(
            Text.GUI_DAY_MON,
            Text.GUI_DAY_TUE,
            Text.GUI_DAY_WED,
            Text.GUI_DAY_THU,
            Text.GUI_DAY_FRI,
            Text.GUI_DAY_SAT,
            Text.GUI_DAY_SUN);
    private static final int PAGE = Calendar.WEEK * Calendar.WEEKS;
    private static final double WIDEST = 500;
    private static final double SIDE = PanePainter.LEAST_CONTROL;

    void draw() {
        Box view = pane.below(pane.heading(Text.GUI_CALENDAR_STREAK.with(calendar.streak()), KeyAction.B));
        double least = Calendar.WEEK * SIDE + 2 * Column.GAP;
        boolean isBeside = Dock.isBeside(pane);
        Box weeks = isBeside ? new Box(0, view.top(), Math.max(least, 0.56 * view.width()), view.height()) : view;
        Column column = new Column(pane, Math.max(weeks.width(), least), WIDEST);
        Column buttons = isBeside ? new Column(pane, view.width() - weeks.width(), WIDEST) : column;
        addPaging(buttons);
        addWeeks(column, (view.height() - 170) / Calendar.WEEKS);
        buttons.gap(Column.GAP);
        PushButton play =
                PushButton.of(Text.GUI_CALENDAR_PLAY, Symbol.PLAY, KeyAction.A).looking(Look.PRIMARY, true);
        buttons.buttons(
                canShare && !calendar.toCopy().isEmpty()
                        ? List.of(play, PushButton.toShare(calendar.toCopy()))
                        : List.of(play),
                false);
        column.draw(pane, weeks, 0.3);
        if (isBeside) {
            buttons.drawWhole(pane, new Box(weeks.right(), view.top(), view.width() - weeks.width(), view.height()));
        }
    }

    private void addWeeks(Column column, double room) {
        column.add(18, (at, row) -> {
            for (int day = 0; day < Calendar.WEEK; day++) {
                Box cell = cell(row, day);
                at.text(WEEKDAYS.get(day).get(), PanePainter.LEAST_TEXT, Colour.FOAM)
                        .centred(cell.centreX(), cell.bottom() - 4);
            }
        });
        double height = Math.floor(Math.max(SIDE + 4, Math.min(column.width() / Calendar.WEEK + 8, room)));
        for (int first = 0; first < calendar.wins().size(); first += Calendar.WEEK) {
            addWeek(column, first, height);
        }
    }

    private void addPaging(Column column) {
        long lastDay = calendar.firstDay() + calendar.wins().size() - 1;
        String dates = Text.GUI_CALENDAR_DATES.with(Dailies.date(calendar.firstDay()), Dailies.date(lastDay));
        TextBlock words = pane.pen().paragraph(dates, 16, Colour.TEXT, column.width() - 2 * (SIDE + Column.GAP));
        column.add(Math.max(SIDE, words.height()), (at, row) -> {
            pageButton(Text.GUI_CALENDAR_EARLIER, Symbol.LEFT, -PAGE)
                    .draw(at, Box.square(row.left() + SIDE / 2, row.centreY(), SIDE));
            words.centredIn(row);
            pageButton(Text.GUI_CALENDAR_LATER, Symbol.RIGHT, PAGE)
                    .looking(Look.DISABLED, lastDay >= calendar.today())
                    .draw(at, Box.square(row.right() - SIDE / 2, row.centreY(), SIDE));
        });
    }

    private PushButton pageButton(Text label, Symbol arrow, int days) {
        return PushButton.of(label, arrow, new Request.BrowseTo(calendar.chosen() + days))
                .withFace("");
    }

    private void addWeek(Column column, int first, double height) {
        column.gap(-Column.GAP);
        column.add(height, (at, row) -> {
            for (int index = first;
                    index < Math.min(first + Calendar.WEEK, calendar.wins().size());
                    index++) {
                drawDay(at, index, cell(row, index - first));
            }
        });
        if (calendar.chosen() / Calendar.WEEK == first / Calendar.WEEK) {
            column.markCursor();
        }
    }

    private void drawDay(PanePainter at, int index, Box cell) {
        boolean isChosen = index == calendar.chosen();
        long day = calendar.firstDay() + index;
        Win win = calendar.wins().get(index);
        String date = day == calendar.today() ? Text.GUI_CALENDAR_TODAY.get() : Dailies.date(day);
        String label = win == null ? date : Text.GUI_CALENDAR_WON.with(date, win.stars());
        Click click = isChosen ? new Click.Press(KeyAction.A) : new Click.Ask(new Request.BrowseTo(index));
        boolean pointedAt = at.targets().add(Control.button(label, isChosen, cell, click));
        Box box = cell.grown(-2);
        Colour ink = at.fillButton(box, win == null ? Look.PLAIN : Look.ACCENT, pointedAt);
        if (isChosen) {
            at.pen().stroke(Colour.GOLD, 3, box.rounded(PanePainter.CORNER));
        }
        double baseline = box.centreY() + (win == null ? 6 : 0);
        at.text(Dailies.dayOfMonth(day), 17, day == calendar.today() ? Colour.GOLD : ink)
                .centred(box.centreX(), baseline);
        if (win != null) {
            at.stars(win.stars(), box.centreX(), baseline + 11, Math.min(14, box.width() / 3.7));
        } else if (day == calendar.today()) {
            at.pen().fill(Colour.GOLD, Shape.circle(box.centreX(), baseline + 8, 2.5));
        }
        if (win != null && win.hasPearl()) {
            at.pearl(box.right() - 5, box.top() + 5, 11);
        }
    }

    private static Box cell(Box row, int day) {
        double pitch = row.width() / Calendar.WEEK;
        return new Box(row.left() + day * pitch, row.top(), pitch, row.height());
    }
}
