package deadwater.gui.pane;

import deadwater.base.UserText;
import deadwater.game.model.Content.Calendar;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.session.Dailies;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;

/** Five weeks of daily puzzles with their stars. A click chooses a day, and a second click plays it. */
record CalendarView(PanePainter sheet, Calendar calendar) {
    private static final String[] WEEKDAYS = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    private static final int PAGE = Calendar.WEEK * Calendar.WEEKS;
    private static final int PITCH = 84;
    private static final int GAP = 6;
    private static final int BUTTON_HEIGHT = 52;

    void draw() {
        sheet.heading("Streak: " + UserText.counted(calendar.streak(), "day"), KeyAction.B);
        Box weeks = sheet.centred(
                (sheet.height() - Calendar.WEEKS * PITCH) / 2 - 10, Calendar.WEEK * PITCH, Calendar.WEEKS * PITCH);
        for (int day = 0; day < Calendar.WEEK; day++) {
            sheet.pen()
                    .text(WEEKDAYS[day], 18, Colour.QUIET_TEXT)
                    .centred(weeks.left() + (day + 0.5) * PITCH, weeks.top() - 8);
        }
        for (int day = 0; day < calendar.wins().size(); day++) {
            int week = day / Calendar.WEEK;
            day(
                    day,
                    new Box(
                            weeks.left() + day % Calendar.WEEK * PITCH + GAP / 2.0,
                            weeks.top() + week * PITCH,
                            PITCH - GAP,
                            PITCH - GAP));
        }
        button(weeks, 0, 1, "←", new Click.Ask(new Request.BrowseTo(calendar.chosen() - PAGE)));
        button(weeks, 1, calendar.toCopy().isEmpty() ? 5 : 2, "Play", new Click.Press(KeyAction.A));
        if (!calendar.toCopy().isEmpty()) {
            button(weeks, 3, 3, "Copy the result", new Click.Copy(calendar.toCopy()));
        }
        button(weeks, 6, 1, "→", new Click.Ask(new Request.BrowseTo(calendar.chosen() + PAGE)));
    }

    private void day(int index, Box box) {
        boolean isChosen = index == calendar.chosen();
        long day = calendar.firstDay() + index;
        Win win = calendar.wins().get(index);
        Colour ink = sheet.button(
                box, false, isChosen ? new Click.Press(KeyAction.A) : new Click.Ask(new Request.BrowseTo(index)));
        if (isChosen) {
            sheet.pen().stroke(Colour.GOLD, 3.5, box.rounded(12));
        }
        sheet.pen()
                .text(day == calendar.today() ? "Today" : Dailies.date(day), 19, ink)
                .within(box.width() - 10)
                .centred(box.centreX(), box.top() + 26);
        if (win != null) {
            sheet.stars(win.stars(), box.centreX(), box.top() + 52, 20);
        }
        if (win != null && win.hasPearl()) {
            sheet.pearl(box.right() - 5, box.top() + 5, 16);
        }
    }

    private void button(Box weeks, int first, int span, String label, Click click) {
        sheet.button(
                new Box(
                        weeks.left() + first * PITCH + GAP / 2.0,
                        weeks.bottom() + 12,
                        span * PITCH - GAP,
                        BUTTON_HEIGHT),
                label,
                false,
                click);
    }
}
