package deadwater.game.screens;

/** The destinations that need no more than a name. */
public enum Go implements Destination {
    /** Stay on this screen. */
    NOWHERE,
    /** As at power-on: the level on the command line, or else the saved game, or else the title. */
    START,
    TITLE,
    /** The first level for a new player, and the home menu for anyone else. */
    PAST_TITLE,
    HOME,
    /** The board if a puzzle is under way, and otherwise the title. */
    OUT_OF_HOME,
    /** The puzzle under way, or else the first level that is still to be played. */
    PLAY_ON,
    /** The present round of the endless run. */
    ENDLESS,
    BOARD,
    PAUSE,
    HINT,
    /** The laboratory, on the open puzzle's board. */
    LAB,
    /** The open puzzle from its start, won or not. */
    RESTART,
    RESULT,
    /** The puzzle under way, or else home, with their texts made anew. */
    IN_NEW_LANGUAGE,
    /** Ends a kiosk's visit, and starts over. */
    NEXT_VISITOR,
    /** The title, with all progress erased. */
    ERASED,
    POWER_OFF
}
