package deadwater.game.screens.menu;

import deadwater.base.UserText;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.game.model.Content;
import deadwater.game.model.Content.Calendar;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.session.Dailies;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The daily puzzles of the past year. The pad moves by a day or a week, and A plays that day's. */
final class CalendarScreen implements Screen {
    private static final int PAGE = Calendar.WEEK * Calendar.WEEKS;
    // Day 0 was a Thursday.
    private static final int FIRST_MONDAY = 4;
    private static final List<Prompt> PROMPTS =
            List.of(new Prompt(Input.PAD, "choose a day"), new Prompt(Input.A, "play it"), new Prompt(Input.B, "back"));

    private final Dailies dailies;
    private final Speaker speaker;
    private final Destination back;
    private final long lastDay;
    private long chosen;
    private Calendar calendar;
    private CalendarPicture picture;
    private String caption = "";

    CalendarScreen(Dailies dailies, Speaker speaker, Destination back) {
        this.dailies = dailies;
        this.speaker = speaker;
        this.back = back;
        lastDay = dailies.current();
        calendar = moveTo(lastDay);
        picture = new CalendarPicture(calendar, Dailies.date(chosen));
    }

    private Calendar moveTo(long day) {
        chosen = Math.max(startOfPage(dailies.today() - Dailies.DAYS_BACK), Math.min(day, lastDay));
        long firstDay = startOfPage(chosen);
        List<@Nullable Win> wins = new ArrayList<>();
        for (long each = firstDay; each < firstDay + PAGE && each <= lastDay; each++) {
            wins.add(dailies.win(each));
        }
        int streak = dailies.streak();
        Win win = dailies.win(chosen);
        String state = win == null
                ? "not won yet"
                : UserText.counted(win.stars(), "star") + (win.hasPearl() ? " and a pearl" : "");
        caption = Dailies.fullDate(chosen) + ": " + state + ". Your streak is " + UserText.counted(streak, "day") + ".";
        return new Calendar(firstDay, wins, (int) (chosen - firstDay), dailies.today(), streak, dailies.result(chosen));
    }

    private long startOfPage(long day) {
        long lastSunday = lastDay + Calendar.WEEK - 1 - Math.floorMod(lastDay - FIRST_MONDAY, Calendar.WEEK);
        return lastSunday + 1 - ((lastSunday - day) / PAGE + 1) * PAGE;
    }

    private void browse(long day) {
        long before = chosen;
        calendar = moveTo(day);
        picture = new CalendarPicture(calendar, Dailies.date(chosen));
        speaker.play(chosen == before ? Sound.BUMP : Sound.STEP);
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            browse(chosen + move.columnStep() + (long) Calendar.WEEK * move.rowStep());
        }
        if (presses.justPressed(Button.A)) {
            return new Destination.OpenDaily(chosen);
        }
        return presses.wantsBack() ? back : Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.BrowseTo day) {
            browse(calendar.firstDay() + day.index());
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        picture.draw(canvas, beat);
    }

    @Override
    public Content content() {
        return calendar;
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
