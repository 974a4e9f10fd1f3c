package deadwater.game.session;

import deadwater.base.UserText;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import java.time.LocalDate;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The daily puzzles. A Pi with no network does not know the date, so the player may step on from one day to the next,
 * and a win counts for its puzzle's day whenever it was made.
 */
public record Dailies(Progress progress, long today, boolean knowsDate) {
    /** The calendar goes back to the page that has the day this long ago. */
    public static final int DAYS_BACK = 364;

    // A code is taken for a daily's as far back as any page of the calendar reaches.
    private static final int DAYS_KNOWN_BACK = 400;
    private static final int LONGEST_STREAK = 9_999;
    private static final int DAYS_AHEAD = 1_000;

    /** The first day from this one on whose puzzle is neither won nor skipped. */
    public long firstOpenFrom(long epochDay) {
        long day = epochDay;
        while (day < epochDay + DAYS_AHEAD && progress.isPassed(idOf(day))) {
            day++;
        }
        return day;
    }

    /** The day to offer first: today, or with no trusted date the next that is open, so as not to offer one for ever. */
    public long current() {
        return knowsDate ? today : firstOpenFrom(today);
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
        return day.isPresent() && day.getAsLong() <= current()
                ? Puzzle.daily(day.getAsLong(), level)
                : Puzzle.coded(code, level);
    }

    /** A day's result, to be sent to a friend. It tells nothing of the board or the moves. Empty unless the day is won. */
    public String result(long day) {
        Win win = win(day);
        if (win == null) {
            return "";
        }
        return "Deadwater, " + fullDate(day) + "\n"
                + "\u2605".repeat(win.stars()) + "\u2606".repeat(Win.MOST_STARS - win.stars())
                + (win.hasPearl() ? " and a pearl" : "") + " in " + UserText.counted(win.turns(), "turn") + "\n"
                + "Streak: " + UserText.counted(streak(), "day");
    }

    private static String idOf(long day) {
        return Puzzle.CODE_PREFIX + PuzzleCode.daily(day);
    }

    /** Such as 25 Dec 2026. */
    public static String fullDate(long epochDay) {
        return date(epochDay) + " " + LocalDate.ofEpochDay(epochDay).getYear();
    }

    static OptionalLong dayOf(PuzzleCode code, long today) {
        return LongStream.range(today - DAYS_KNOWN_BACK, today + DAYS_AHEAD)
                .filter(day -> PuzzleCode.daily(day).equals(code))
                .findFirst();
    }

    /** Such as 25 Dec. */
    public static String date(long epochDay) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        String month = date.getMonth().name();
        return date.getDayOfMonth() + " " + month.charAt(0)
                + month.substring(1, 3).toLowerCase(Locale.ROOT);
    }
}
