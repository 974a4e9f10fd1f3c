package deadwater.game.session;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.game.progress.EndlessRun;
import deadwater.rules.Level;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.generate.PuzzleCode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A level, and where it came from.
 *
 * @param id its key in the save
 * @param stageId that of the stage that it was opened from, or empty
 * @param number its place in a world or an endless run, a daily's date, or empty
 * @param day a daily's, in days since 1970. For a code it is 0, unless the code is that of a day still to come.
 */
public record Puzzle(
        PuzzleKind kind,
        String id,
        String stageId,
        String number,
        Level level,
        @Nullable PuzzleCode code,
        long day) {
    public enum PuzzleKind {
        STAGE,
        ENDLESS,
        DAILY,
        CODE,
        /** Opened by a link, a flag or a drop. Its win is kept, but it leaves the game in progress alone. */
        GUEST,
        /** A draft that is tried out, or a lesson. Nothing of it is kept. */
        PRACTICE
    }

    static final String CODE_PREFIX = "code-";

    static final String EARLY_PREFIX = "early-";
    private static final int LONGEST_NAME = 24;

    public Puzzle {
        if (code != null) {
            level = level.named(
                    switch (kind) {
                        case DAILY -> Text.TITLE_DAILY_SHORT.with(number);
                        case ENDLESS -> Text.TITLE_ROUND_SHORT.with(number);
                        default -> Text.TITLE_CODE.with(code);
                    });
        }
    }

    public static Puzzle endless(PuzzleCode code, int round, Level level) {
        return new Puzzle(
                PuzzleKind.ENDLESS, EndlessRun.ID_PREFIX + code, "", Integer.toString(round + 1), level, code, 0);
    }

    public static Puzzle coded(PuzzleCode code, Level level) {
        return new Puzzle(PuzzleKind.CODE, CODE_PREFIX + code, "", "", level, code, 0);
    }

    /** The code of a day that has not come. It has an id of its own, so that its win is never that day's. */
    static Puzzle early(PuzzleKind kind, PuzzleCode code, Level level, long day) {
        return new Puzzle(kind, kind == PuzzleKind.GUEST ? "" : EARLY_PREFIX + code, "", "", level, code, day);
    }

    /** It has the id of its code, so a win counts however the puzzle was reached. */
    public static Puzzle daily(long day, Level level) {
        PuzzleCode code = PuzzleCode.daily(day);
        return new Puzzle(PuzzleKind.DAILY, CODE_PREFIX + code, "", Dailies.date(day), level, code, day);
    }

    static Puzzle stage(String id, String stageId, String number, Level level) {
        return new Puzzle(PuzzleKind.STAGE, id, stageId, number, level, null, 0);
    }

    public static Puzzle guest(Level level, @Nullable PuzzleCode code) {
        return new Puzzle(PuzzleKind.GUEST, "", "", "", level, code, 0);
    }

    public static Puzzle practice(Level level) {
        return new Puzzle(PuzzleKind.PRACTICE, "", "", "", level, null, 0);
    }

    /** A won round of an endless run is over, so to play it again is to play its code. */
    public Puzzle again() {
        return kind == PuzzleKind.ENDLESS && code != null ? coded(code, level) : this;
    }

    /** Whether its moves are kept as the game in progress. */
    public boolean isSaved() {
        return kind != PuzzleKind.GUEST && kind != PuzzleKind.PRACTICE;
    }

    public boolean earnsStars() {
        return kind != PuzzleKind.PRACTICE && kind != PuzzleKind.ENDLESS;
    }

    /** The key of its win. A guest's is worked out only now, because that reads the whole campaign. */
    String winId() {
        if (isSaved()) {
            return id;
        }
        return code == null ? PuzzleIds.of(level) : (day == 0 ? CODE_PREFIX : EARLY_PREFIX) + code;
    }

    public boolean canBeSkipped() {
        return isSaved() && kind != PuzzleKind.CODE;
    }

    /** Safe to print, and short enough to leave room in a caption. */
    public String title() {
        String name = shortened(level.name());
        String title = switch (kind) {
            case ENDLESS -> Text.TITLE_ROUND.with(number, Objects.requireNonNull(code));
            case DAILY -> Text.TITLE_DAILY.with(Dailies.fullDate(day), Objects.requireNonNull(code));
            case STAGE, CODE, GUEST, PRACTICE -> (number + " " + name).strip();
        };
        return credited(title.isEmpty() ? Text.TITLE_UNNAMED.get() : title, level.author());
    }

    public static String credited(String title, String author) {
        return author.isEmpty() ? title : Text.TITLE_BY.with(title, shortened(author));
    }

    /** A name or an author, safe to print and of a length that can be read. */
    public static String shortened(String text) {
        return UserText.printable(UserText.shortened(text, LONGEST_NAME, ".."));
    }
}
