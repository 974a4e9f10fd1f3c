package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.base.text.Text;
import deadwater.game.model.Content.Calendar;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.session.Dailies;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The daily puzzles of the past year. The pad moves by a day or a week, and A plays that day's. */
final class CalendarScreen extends DescribedScreen {
    private static final int PAGE = Calendar.WEEK * Calendar.WEEKS;
    // Day 0 was a Thursday.
    private static final int FIRST_MONDAY = 4;

    private final Dailies dailies;
    private final Speaker speaker;
    private final Destination back;
    private final long lastDay;
    private long chosen;

    private CalendarPicture picture;

    CalendarScreen(Dailies dailies, Speaker speaker, Destination back) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_CHOOSE_A_DAY),
                new Prompt(Input.A, Text.PROMPT_PLAY_IT),
                new Prompt(Input.B, Text.PROMPT_BACK));
        this.dailies = dailies;
        this.speaker = speaker;
        this.back = back;
        lastDay = dailies.current();
        picture = moveTo(lastDay);
    }

    private CalendarPicture moveTo(long day) {
        chosen = Math.max(startOfPage(dailies.today() - Dailies.DAYS_BACK), Math.min(day, lastDay));
        long firstDay = startOfPage(chosen);
        List<@Nullable Win> wins = new ArrayList<>();
        for (long each = firstDay; each < firstDay + PAGE && each <= lastDay; each++) {
            wins.add(dailies.win(each));
        }
        int streak = dailies.streak();
        Win win = dailies.win(chosen);
        Text state = win == null ? Text.DAILY_NOT_WON : win.hasPearl() ? Text.DAILY_PEARL : Text.DAILY_WON;
        String caption = state.with(Dailies.fullDate(chosen), win == null ? 0 : win.stars()) + " "
                + Text.DAILY_STREAK.with(streak);
        Calendar calendar = new Calendar(
                firstDay, wins, (int) (chosen - firstDay), dailies.today(), streak, dailies.result(chosen));
        describe(calendar, caption);
        return new CalendarPicture(calendar, chosen);
    }

    private long startOfPage(long day) {
        long lastSunday = lastDay + Calendar.WEEK - 1 - Math.floorMod(lastDay - FIRST_MONDAY, Calendar.WEEK);
        return lastSunday + 1 - ((lastSunday - day) / PAGE + 1) * PAGE;
    }

    private void browse(long day) {
        long before = chosen;
        picture = moveTo(day);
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
            browse(startOfPage(chosen) + day.index());
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        picture.draw(canvas, beat);
    }

    @Override
    public OnShow onShow() {
        return new OnShow.ChosenDay(chosen);
    }
}
