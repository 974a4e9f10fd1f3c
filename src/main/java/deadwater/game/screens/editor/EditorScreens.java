package deadwater.game.screens.editor;

import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.editor.Editor;
import deadwater.game.editor.Workspace;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.play.LabScreen;

/** The editor's screens, and what they all share. */
final class EditorScreens {
    private final Workspace workspace;
    private final Painters painters;
    private final DraftPainter painter;
    private final Screen board;

    EditorScreens(Workspace workspace, Painters painters) {
        this.workspace = workspace;
        this.painters = painters;
        painter = new DraftPainter(painters);
        board = new DraftScreen(this);
    }

    Workspace workspace() {
        return workspace;
    }

    Screen board() {
        return board;
    }

    /** The board, once the level that was asked for has been read. */
    Destination boardWhenReady() {
        return WaitScreen.until(workspace::isReady, () -> board, Go.HOME);
    }

    Editor editor() {
        return workspace.editor();
    }

    Settings settings() {
        return painters.settings();
    }

    Content content() {
        return new Content.Editing(workspace.state());
    }

    DraftPainter painter() {
        return painter;
    }

    /** Plays the draft. One with a flaw stays on the board, where the flaw is pointed out. */
    Destination tryOut() {
        if (editor().validate(Text.EDITOR_CANNOT_PLAY_YET)) {
            return new Destination.TryOut(editor().level(), board);
        }
        settings().play(Sound.BUMP);
        return board;
    }

    Screen lab() {
        editor().release();
        return new LabScreen(painter.animation(editor().level()), painters, board);
    }

    Destination leave() {
        editor().release();
        return Go.HOME;
    }

    /** The window's editor stays up on several screens, and its Play and Done must work on each. */
    Destination handle(Request request) {
        if (request == Request.Shortcut.RESTART) {
            return tryOut();
        }
        if (request == Request.Shortcut.LAB) {
            return lab();
        }
        if (request == Request.Shortcut.LIST_LEVELS) {
            return new LevelLists(this).all();
        }
        return request == Request.Shortcut.LEAVE_EDITOR ? leave() : Go.NOWHERE;
    }
}
