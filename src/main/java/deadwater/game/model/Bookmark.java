package deadwater.game.model;

import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.link.Link;
import java.util.Optional;

/**
 * Where the player is, in plain text that a host can keep, as in a browser's history. As a request it leads back there.
 *
 * @param name what its kind says, or empty
 * @param moves those that the save does not hold: of a puzzle that is won, or is not saved. A whole bookmark has any
 *     puzzle's. A ? comes first if it had a hint.
 */
public record Bookmark(BookmarkKind kind, String name, String moves) implements Request {
    public static final String HINTED = "?";

    public enum BookmarkKind {
        /** The title for a newcomer, and the home menu for anybody else. */
        HOME,
        /** The name is empty, or that of the {@link Choice} which has opened a screen under it. */
        HOME_MENU,
        MAP,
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
        /** The name is that of the level's draft or file, or else its whole text, which has a line feed. */
        EDITOR,
        /** The editor's list, over the level that the name gives in the same way. */
        EDITOR_LIST,
        /** That level, being tried out. */
        EDITOR_TRIAL
    }

    public static final Bookmark HOME = new Bookmark(BookmarkKind.HOME, "");

    public Bookmark(BookmarkKind kind, String name) {
        this(kind, name, "");
    }

    public Bookmark withMoves(String played) {
        return new Bookmark(kind, name, played);
    }

    public static Bookmark ofDay(long epochDay) {
        return new Bookmark(BookmarkKind.DAY, Long.toString(epochDay));
    }

    /** Where a link leads. Throws {@link deadwater.base.BadInput} if its level has a flaw. */
    public static Bookmark of(Link link) {
        if (link instanceof Link.ToStage stage) {
            return new Bookmark(BookmarkKind.STAGE, stage.id());
        }
        if (link instanceof Link.ToDay day) {
            return ofDay(day.day());
        }
        return link instanceof Link.ToCode to
                ? new Bookmark(BookmarkKind.GUEST_CODE, to.code().toString())
                : new Bookmark(BookmarkKind.GUEST_LEVEL, LevelFile.format(((Link.ToLevel) link).level()));
    }

    /** The link that leads somebody else to the same puzzle, if the bookmark is enough to tell. */
    public Optional<Link> link() {
        return switch (kind) {
            case STAGE -> Link.ToStage.of(name).map(Link.class::cast);
            case DAY -> Optional.of(new Link.ToDay(Long.parseLong(name)));
            case CODE, GUEST_CODE -> Optional.of(new Link.ToCode(PuzzleCode.parse(name)));
            case GUEST_LEVEL -> Optional.of(new Link.ToLevel(name));
            default -> Optional.empty();
        };
    }
}
