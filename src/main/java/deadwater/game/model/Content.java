package deadwater.game.model;

import deadwater.game.editor.EditorState;
import deadwater.game.progress.Win;
import deadwater.game.session.Totals;
import deadwater.leds.art.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a screen is showing, for a view that has more room than the LEDs. Immutable. */
public interface Content {
    /** Whether it takes the whole of a large view, so that no board is seen behind it. */
    default boolean hidesBoard() {
        return this instanceof Finish
                || (this instanceof MenuModel menu && !menu.map().isEmpty());
    }

    /** The screens that need no further description. */
    enum Plain implements Content {
        TITLE,
        /** The board, and the player is in control of it. */
        BOARD,
        /** A board that stands still while the zombies' search is gone through. */
        LAB,
        /** A board that plays itself or is being introduced. */
        DEMONSTRATION
    }

    /** An icon with a word under it. */
    record Notice(Icon icon, String word) implements Content {}

    /** A puzzle's code. The cursor is the index of the digit being dialled, or -1 if the code is only shown. */
    record Digits(String digits, int cursor) implements Content {}

    /**
     * A win, and a row of what to do next. {@link Request.ChooseItem} chooses from it, as in a menu.
     *
     * @param toCopy the result as a text for a friend, with no link, or empty
     */
    record Result(Score score, String toCopy, List<MenuItem> items, int chosen) implements Content {}

    /** A lesson, in which the player may take control. */
    record Practice(Notice notice) implements Content {}

    /** The end of a world, or of them all. */
    record Finish(String title, Icon icon, Totals totals, boolean isTheEnd) implements Content {}

    /**
     * Whole weeks of daily puzzles, from a Monday on. Days count from 1970.
     *
     * @param wins one for each day that can be played, which is null unless the day is won
     * @param toCopy the chosen day's result as a text for a friend, or empty
     */
    record Calendar(long firstDay, List<@Nullable Win> wins, int chosen, long today, int streak, String toCopy)
            implements Content {
        public static final int WEEK = 7;
        public static final int WEEKS = 5;
    }

    record Editing(EditorState editor) implements Content {}

    /** A setting from 0 to {@code most}. */
    record Gauge(Icon icon, int level, int most) implements Content {}
}
