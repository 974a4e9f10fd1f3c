package deadwater.game;

import deadwater.game.model.Bookmark;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.screens.Screen;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.editor.EditorEntry;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.session.Playthrough;
import deadwater.game.session.Session;
import deadwater.leds.animation.AnimatedBoard;
import org.jspecify.annotations.Nullable;

/** Says where the player is: which board lies behind the screen, whose it is, and the bookmark for coming back. */
final class Whereabouts {
    private final PuzzleRoutes puzzles;
    private final Playthrough playthrough;
    private final EditorEntry editor;

    private boolean editorIsOpen;
    private @Nullable MenuScreen home;

    Whereabouts(PuzzleRoutes puzzles, Playthrough playthrough, EditorEntry editor) {
        this.puzzles = puzzles;
        this.playthrough = playthrough;
        this.editor = editor;
    }

    void enterEditor() {
        puzzles.editorWasLast(true);
        editorIsOpen = true;
    }

    void goHome(MenuScreen menu) {
        home = menu;
        editorIsOpen = false;
        puzzles.isAtHome(true);
    }

    /** A trial of the draft counts too. */
    boolean isInEditor() {
        return editorIsOpen && puzzles.editorWasLast();
    }

    /** The board that a frontend keeps in view behind menus and cards: the open puzzle's, or the editor's. */
    @Nullable
    AnimatedBoard boardBehind() {
        if (puzzles.editorWasLast() && !puzzles.isTryingOut()) {
            return editor.animation();
        }
        return playthrough.session() == null ? null : puzzles.board().animation();
    }

    /** Says whose a board is. */
    OnShow identify(AnimatedBoard board) {
        if (!board.equals(boardBehind())) {
            return new OnShow.Viewed(board.level());
        }
        return puzzles.editorWasLast()
                ? new OnShow.Edited(editor.state(), editorIsOpen)
                : new OnShow.Played(puzzles.board().session().puzzle());
    }

    @Nullable
    Bookmark bookmark(Screen screen, boolean isWhole) {
        if (screen instanceof WaitScreen) {
            return null;
        }
        Session session = playthrough.session();
        String moves = session == null ? "" : Bookmarks.moves(session, isWhole);
        if (isInEditor()) {
            return Bookmarks.inEditor(screen, puzzles.isTryingOut(), editor.bookmark(isWhole))
                    .withMoves(puzzles.isTryingOut() ? moves : "");
        }
        if (screen.content() instanceof MenuModel menu && !menu.map().isEmpty()) {
            return new Bookmark(Bookmark.BookmarkKind.MAP, "");
        }
        if (puzzles.isAtHome()) {
            return Bookmarks.underHome(home == null || home.equals(screen) ? null : home.lastChoice());
        }
        return session == null ? Bookmark.HOME : Bookmarks.of(session.puzzle()).withMoves(moves);
    }
}
