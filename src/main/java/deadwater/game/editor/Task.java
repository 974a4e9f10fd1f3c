package deadwater.game.editor;

/** What the user is in the middle of. */
public enum Task {
    NONE,
    /** Putting pieces down, or taking them away, for as long as the press lasts. */
    PLACING,
    /** Moving an actor that was on the board. */
    CARRYING,
    /** Showing a shark where to swim. */
    LAYING_ROUTE
}
