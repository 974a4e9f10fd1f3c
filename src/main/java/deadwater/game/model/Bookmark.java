package deadwater.game.model;

/**
 * Where the player is, in plain text that a host can keep, as in a browser's history. As a request it leads back there.
 *
 * @param name what its kind says, or empty
 */
public record Bookmark(BookmarkKind kind, String name) implements Request {
    public enum BookmarkKind {
        /** The title, or the home menu with no puzzle behind it. */
        HOME,
        /** The name is a stage's id. */
        STAGE,
        /** The name counts the days since 1970. A day that has not come is refused. */
        DAY,
        /** A dialled code, whose moves are saved. */
        CODE,
        ENDLESS,
        /** A code from a link. */
        GUEST_CODE,
        /** The name is the level's text. */
        GUEST_LEVEL,
        /** The name is that of the level's draft or file, or else the level's text, which has a line feed. */
        EDITOR,
        /** The editor's list, over the level that the name gives in the same way. */
        EDITOR_LIST,
        /** That level, being tried out. */
        EDITOR_TRIAL
    }

    public static final Bookmark HOME = new Bookmark(BookmarkKind.HOME, "");

    public static Bookmark ofDay(long epochDay) {
        return new Bookmark(BookmarkKind.DAY, Long.toString(epochDay));
    }
}
