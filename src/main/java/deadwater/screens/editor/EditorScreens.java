package deadwater.screens.editor;

import deadwater.device.Sound;
import deadwater.editor.Editor;
import deadwater.editor.Workshop;
import deadwater.screens.Adjustments;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.Screen;
import deadwater.screens.WaitScreen;
import deadwater.screens.play.LabScreen;
import deadwater.view.model.Content;
import deadwater.view.model.Request;

/** The editor's screens, and what they all share. */
final class EditorScreens {
    private final Workshop workshop;
    private final Painters painters;

    private final DraftPainter painter;
    private final Screen board;

    EditorScreens(Workshop workshop, Painters painters) {
        this.workshop = workshop;
        this.painters = painters;

        painter = new DraftPainter(painters);
        board = new DraftScreen(this);
    }

    Workshop workshop() {
        return workshop;
    }

    Screen board() {
        return board;
    }

    /** The board, once the level that was asked for has come. */
    Destination boardWhenReady() {
        return WaitScreen.until(workshop::isReady, () -> board, Go.HOME);
    }

    Editor editor() {
        return workshop.editor();
    }

    Adjustments adjustments() {
        return painters.adjustments();
    }

    Content content() {
        return new Content.Editing(workshop.state());
    }

    DraftPainter painter() {
        return painter;
    }

    /** Plays the draft. One with a flaw stays on the board, where the flaw is pointed out. */
    Destination tryOut() {
        if (editor().isSound("played")) {
            return new Destination.TryOut(editor().level(), board);
        }
        adjustments().play(Sound.BUMP);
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
