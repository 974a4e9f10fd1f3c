package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content.Calendar;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.session.Dailies;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import java.util.List;

/** Five weeks of daily puzzles with their stars. A click chooses a day, and a second click plays it. */
record CalendarView(PanePainter pane, Calendar calendar) {
    private static final List<Text> WEEKDAYS = List.of(
            Text.GUI_DAY_MON,
            Text.GUI_DAY_TUE,
            Text.GUI_DAY_WED,
            Text.GUI_DAY_THU,
            Text.GUI_DAY_FRI,
            Text.GUI_DAY_SAT,
            Text.GUI_DAY_SUN);
    private static final int PAGE = Calendar.WEEK * Calendar.WEEKS;
    private static final int PITCH = 84;
    private static final int GAP = 6;
    private static final int BUTTON_HEIGHT = 52;

    void draw() {
        pane.heading(Text.GUI_CALENDAR_STREAK.with(calendar.streak()), KeyAction.B);
        Box weeks = pane.centred(
                (pane.height() - Calendar.WEEKS * PITCH) / 2 - 10, Calendar.WEEK * PITCH, Calendar.WEEKS * PITCH);
        for (int day = 0; day < Calendar.WEEK; day++) {
            pane.text(WEEKDAYS.get(day).get(), 18, Colour.QUIET_TEXT)
                    .centred(weeks.left() + (day + 0.5) * PITCH, weeks.top() - 8);
        }
        for (int day = 0; day < calendar.wins().size(); day++) {
            int week = day / Calendar.WEEK;
            day(day, columns(weeks, day % Calendar.WEEK, 1, weeks.top() + week * PITCH, PITCH - GAP));
        }
        double top = weeks.bottom() + 12;
        boolean canCopy = !calendar.toCopy().isEmpty();
        pageButton(columns(weeks, 0, 1, top, BUTTON_HEIGHT), "←", Text.GUI_CALENDAR_EARLIER, -PAGE);
        Box play = columns(weeks, 1, canCopy ? 2 : 5, top, BUTTON_HEIGHT);
        pane.button(play, Text.GUI_CALENDAR_PLAY.get(), false, new Click.Press(KeyAction.A));
        if (canCopy) {
            Box copy = columns(weeks, 3, 3, top, BUTTON_HEIGHT);
            pane.button(copy, Text.GUI_RESULT_COPY.get(), false, new Click.Share(calendar.toCopy()));
        }
        pageButton(columns(weeks, 6, 1, top, BUTTON_HEIGHT), "→", Text.GUI_CALENDAR_LATER, PAGE);
    }

    private void day(int index, Box box) {
        boolean isChosen = index == calendar.chosen();
        long day = calendar.firstDay() + index;
        Win win = calendar.wins().get(index);
        String date = day == calendar.today() ? Text.GUI_CALENDAR_TODAY.get() : Dailies.date(day);
        String label = win == null ? date : Text.GUI_CALENDAR_WON.with(date, win.stars());
        Click click = isChosen ? new Click.Press(KeyAction.A) : new Click.Ask(new Request.BrowseTo(index));
        Colour ink = pane.button(Control.button(label, isChosen, box, click), false);
        if (isChosen) {
            pane.pen().stroke(Colour.GOLD, 3.5, box.rounded(12));
        }
        pane.text(date, 19, ink).within(box.width() - 10).centred(box.centreX(), box.top() + 26);
        if (win != null) {
            pane.stars(win.stars(), box.centreX(), box.top() + 52, 20);
        }
        if (win != null && win.hasPearl()) {
            pane.pearl(box.right() - 5, box.top() + 5, 16);
        }
    }

    private void pageButton(Box box, String arrow, Text label, int days) {
        Click turn = new Click.Ask(new Request.BrowseTo(calendar.chosen() + days));
        pane.button(box, arrow, label.get(), false, turn);
    }

    private static Box columns(Box weeks, int first, int span, double top, double height) {
        return new Box(weeks.left() + first * PITCH + GAP / 2.0, top, span * PITCH - GAP, height);
    }
}
