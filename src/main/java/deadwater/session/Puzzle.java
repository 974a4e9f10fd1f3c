package deadwater.session;

import deadwater.core.Level;
import deadwater.core.UserText;
import deadwater.puzzle.generate.PuzzleCode;
import deadwater.save.EndlessRun;
import org.jspecify.annotations.Nullable;

/**
 * A level, and where it came from.
 *
 * @param id its key in the save
 * @param stageId that of the stage that it was opened from, or empty
 * @param number its place in a world or an endless run, a daily's date, or empty
 * @param day a daily's, in days since 1970
 */
public record Puzzle(
        Kind kind,
        String id,
        String stageId,
        String number,
        Level level,
        @Nullable PuzzleCode code,
        long day) {
    public enum Kind {
        STAGE,
        ENDLESS,
        DAILY,
        CODE,
        /** Named on the command line, dropped on the window or being edited: it leaves no trace in the save. */
        GUEST
    }

    static final String CODE_PREFIX = "code-";

    private static final int LONGEST_NAME = 24;

    public static Puzzle endless(PuzzleCode code, int round, Level level) {
        return new Puzzle(Kind.ENDLESS, EndlessRun.ID_PREFIX + code, "", Integer.toString(round + 1), level, code, 0);
    }

    public static Puzzle coded(PuzzleCode code, Level level) {
        return new Puzzle(Kind.CODE, CODE_PREFIX + code, "", "", level, code, 0);
    }

    /** It has the id of its code, so a win counts however the puzzle was reached. */
    public static Puzzle daily(long day, Level level) {
        PuzzleCode code = PuzzleCode.daily(day);
        return new Puzzle(Kind.DAILY, CODE_PREFIX + code, "", Dailies.date(day), level, code, day);
    }

    static Puzzle stage(String id, String stageId, String number, Level level) {
        return new Puzzle(Kind.STAGE, id, stageId, number, level, null, 0);
    }

    public static Puzzle guest(Level level, @Nullable PuzzleCode code) {
        return new Puzzle(Kind.GUEST, "", "", "", level, code, 0);
    }

    /** A won round of an endless run is over, so to play it again is to play its code. */
    public Puzzle again() {
        return kind == Kind.ENDLESS && code != null ? coded(code, level) : this;
    }

    public boolean isSaved() {
        return kind != Kind.GUEST;
    }

    boolean earnsStars() {
        return isSaved() && kind != Kind.ENDLESS;
    }

    public boolean canBeSkipped() {
        return isSaved() && kind != Kind.CODE;
    }

    /** Safe to print, and short enough to leave room in a caption. */
    public String title() {
        String name = code != null ? "Code " + code : shortened(level.name());
        String title = switch (kind) {
            case ENDLESS -> "Round " + number + ", code " + code;
            case DAILY -> "Daily for " + Dailies.fullDate(day) + ", code " + code;
            case STAGE, CODE, GUEST -> (number + " " + name).strip();
        };
        return (title.isEmpty() ? "Your level" : title) + byline(level.author());
    }

    static String byline(String author) {
        return author.isEmpty() ? "" : ", by " + shortened(author);
    }

    /** A name or an author, safe to print and of a length that can be read. */
    public static String shortened(String text) {
        return UserText.printable(UserText.shortened(text, LONGEST_NAME, ".."));
    }
}
