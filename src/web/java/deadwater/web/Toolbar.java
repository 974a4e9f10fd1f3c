package deadwater.web;

import deadwater.core.BadInput;
import deadwater.editor.Assessment;
import deadwater.editor.EditorState;
import deadwater.game.Game;
import deadwater.gui.keys.KeyAction;
import deadwater.puzzle.format.LevelFile;
import deadwater.puzzle.link.Link;
import deadwater.session.Puzzle;
import java.util.List;

/** The page's own buttons, for what the handheld's menus do not have. */
record Toolbar(Game game, PageDesk desk, PageFiles files, Messages messages) {
    void listen() {
        on("share", this::share);
        on("open", PageFiles::choose);
        on("words", messages::describeBoard);
        on("paste", desk::paste);
        on("download-level", this::downloadLevel);
        on("download-own", files::downloadOwnLevels);
        on("download-progress", files::downloadProgress);
        on("load-progress", PageFiles::choose);
        on("keys", () -> desk.input().tap(KeyAction.HELP));
        on("panes", () -> desk.input().tap(KeyAction.PANES));
        on("full-screen", desk::toggleFullScreen);
        Dom.onClick("more", () -> Dom.openDialog("more-dialog"));
        Dom.onClick("unsaved", () -> Dom.openDialog("more-dialog"));
        Dom.onClick("message", messages::clear);
        for (String dialog : List.of("more-dialog", "by-hand")) {
            on(dialog + "-close", () -> {});
        }
    }

    /** Whatever a button does, the keys then go to the game again. */
    private void on(String button, Runnable action) {
        Dom.onClick(button, () -> {
            Dom.closeDialog();
            Dom.focusDesk();
            messages.clear();
            try {
                action.run();
            } catch (BadInput refusal) {
                messages.complain(String.valueOf(refusal.getMessage()));
            }
        });
    }

    private void share() {
        EditorState editor = desk.editor();
        Puzzle puzzle = game.openPuzzle();
        if (editor != null && editor.assessment().finding() == Assessment.Finding.FLAWED) {
            throw new BadInput("It cannot be shared yet. " + editor.assessment().sentence());
        } else if (editor != null) {
            copy(new Link.ToLevel(editor.draft().text()).fragment(), "this level");
        } else if (puzzle == null) {
            copy("", "the game");
        } else if (puzzle.code() == null) {
            copy(new Link.ToLevel(LevelFile.format(puzzle.level())).fragment(), "this level");
        } else {
            copy(new Link.ToCode(puzzle.code()).fragment(), "the code " + puzzle.code());
        }
    }

    private void copy(String fragment, String what) {
        String address = Dom.address();
        String caveat = address.startsWith("http")
                ? ""
                : " This page is not on a web site, so a friend has to paste the link into their own Deadwater.";
        desk.clipboard().copy(address + fragment, () -> messages.tell("Copied a link to " + what + "." + caveat));
    }

    private void downloadLevel() {
        EditorState editor = desk.editor();
        Puzzle puzzle = game.openPuzzle();
        if (editor != null) {
            desk.saveAs(editor);
        } else if (puzzle != null) {
            PageFiles.downloadLevel(puzzle.level().name(), LevelFile.format(puzzle.level()));
        } else {
            throw new BadInput("There is no level to download. Open one first.");
        }
    }
}
