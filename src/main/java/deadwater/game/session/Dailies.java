package deadwater.game.session;

import deadwater.base.text.Text;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Win;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The daily puzzles. A Pi with no network does not know the date, so the player may step on from one day to the next,
 * and a win counts for its puzzle's day whenever it was made.
 *
 * @param today the clock's day. If that is not trusted, the day that the player has reached takes its place.
 */
public record Dailies(Progress progress, long today, boolean knowsDate) {
    /** The calendar goes back to the page that has the day this long ago. */
    public static final int DAYS_BACK = 364;

    // A code is taken for a daily's as far back as any page of the calendar reaches.
    private static final int DAYS_KNOWN_BACK = 400;
    private static final int LONGEST_STREAK = 9_999;
    private static final int DAYS_AHEAD = 1_000;
    // A code tells its day only among so many.
    private static final int DAYS_SEARCHED = 9_999;
    // Before the first release, so no device has offered an earlier day as today.
    private static final long EARLIEST_TODAY = LocalDate.of(2023, 1, 1).toEpochDay();
    private static final List<Text> MONTHS = List.of(
            Text.MONTH_JAN,
            Text.MONTH_FEB,
            Text.MONTH_MAR,
            Text.MONTH_APR,
            Text.MONTH_MAY,
            Text.MONTH_JUN,
            Text.MONTH_JUL,
            Text.MONTH_AUG,
            Text.MONTH_SEP,
            Text.MONTH_OCT,
            Text.MONTH_NOV,
            Text.MONTH_DEC);

    public Dailies {
        if (!knowsDate) {
            // The card's clock gains a day at each start, which must not leave gaps between the days that are played.
            long reached = lastPlayed(progress, today).orElse(today);
            today = today > reached ? reached + 1 : reached;
        }
    }

    /**
     * The end of the latest run of days that are won or skipped. A single day counts only if there is no longer run,
     * because any dialled code may by chance be some day's.
     */
    private static OptionalLong lastPlayed(Progress progress, long clockDay) {
        long latest = clockDay + DAYS_AHEAD;
        long earliest = Math.max(latest - DAYS_SEARCHED, Math.min(EARLIEST_TODAY, clockDay - DAYS_KNOWN_BACK));
        Saved saved = progress.now();
        List<Long> days = Stream.concat(saved.wins().keySet().stream(), saved.skipped().stream())
                .filter(id -> id.startsWith(Puzzle.CODE_PREFIX))
                .flatMap(id -> PuzzleCode.tryParse(id.substring(Puzzle.CODE_PREFIX.length())).stream())
                .map(code -> code.day(earliest).orElse(Long.MAX_VALUE))
                .filter(day -> day <= latest)
                .sorted(Comparator.reverseOrder())
                .toList();
        for (int i = 1; i < days.size(); i++) {
            if (days.get(i) == days.get(i - 1) - 1) {
                return OptionalLong.of(days.get(i - 1));
            }
        }
        return days.isEmpty() ? OptionalLong.empty() : OptionalLong.of(days.get(0));
    }

    /** The first day from this one on whose puzzle is neither won nor skipped. */
    public long firstOpenFrom(long epochDay) {
        long day = epochDay;
        while (day < epochDay + DAYS_AHEAD && progress.isPassed(idOf(day))) {
            day++;
        }
        return day;
    }

    /** The day to offer first: today, or the next open day if there is no trusted date, since today may then never change. */
    public long current() {
        return knowsDate ? today : firstOpenFrom(today);
    }

    public int stars(long day) {
        return progress.stars(idOf(day));
    }

    public @Nullable Win win(long day) {
        return progress.win(idOf(day));
    }

    /**
     * The days in a row that are won, up to the current one. A streak is not broken until that day is over. Days that have
     * been played ahead count when they come, or at once if there is no telling when that is.
     */
    public int streak() {
        long current = current();
        long last = win(current) != null ? current : current - 1;
        int days = 0;
        while (days < LONGEST_STREAK && win(last - days) != null) {
            days++;
        }
        return days;
    }

    /** The puzzle of a code that the player has dialled. A friend may have sent that of a day which has come. */
    public Puzzle dialled(PuzzleCode code, Level level) {
        OptionalLong day = dayOf(code, today);
        if (day.isEmpty()) {
            return Puzzle.coded(code, level);
        }
        return day.getAsLong() <= current()
                ? Puzzle.daily(day.getAsLong(), level)
                : Puzzle.early(Puzzle.PuzzleKind.CODE, code, level, day.getAsLong());
    }

    /** The puzzle of a code that came by a link or a flag. */
    public Puzzle guest(PuzzleCode code, Level level) {
        long day = dayOf(code, today).orElse(today);
        return day <= current() ? Puzzle.guest(level, code) : Puzzle.early(Puzzle.PuzzleKind.GUEST, code, level, day);
    }

    /** A day's result, to be sent to a friend. It tells nothing of the board or the moves. Empty unless the day has come and is won. */
    public String result(long day) {
        Win win = win(day);
        if (win == null || day > current()) {
            return "";
        }
        return (win.hasPearl() ? Text.DAILY_SHARE_PEARL : Text.DAILY_SHARE)
                .with(fullDate(day), Win.starsInText(win.stars()), win.turns(), streak());
    }

    private static String idOf(long day) {
        return Puzzle.CODE_PREFIX + PuzzleCode.daily(day);
    }

    /** Such as 25 Dec 2026. */
    public static String fullDate(long epochDay) {
        return Text.DATE_FULL.with(
                dayOfMonth(epochDay),
                month(epochDay),
                LocalDate.ofEpochDay(epochDay).getYear());
    }

    static OptionalLong dayOf(PuzzleCode code, long today) {
        OptionalLong day = code.day(today - DAYS_KNOWN_BACK);
        return day.orElse(today) < today + DAYS_AHEAD ? day : OptionalLong.empty();
    }

    /** Such as 25 Dec. */
    public static String date(long epochDay) {
        return Text.DATE_SHORT.with(dayOfMonth(epochDay), month(epochDay));
    }

    public static String dayOfMonth(long epochDay) {
        return Integer.toString(LocalDate.ofEpochDay(epochDay).getDayOfMonth());
    }

    public static String month(long epochDay) {
        return MONTHS.get(LocalDate.ofEpochDay(epochDay).getMonthValue() - 1).get();
    }
}
