package deadwater.view.model;

import deadwater.editor.EditorState;
import deadwater.view.art.Icon;

/** What a screen is showing, for a view that has more room than the LEDs. Immutable. */
public interface Content {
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

    /** A win. Par is 0 if it is not known. */
    record Result(int stars, int turns, int par) implements Content {}

    record Editing(EditorState editor) implements Content {}

    /** A setting from 0 to {@code most}. */
    record Gauge(Icon icon, int level, int most) implements Content {}
}
