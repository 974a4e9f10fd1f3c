package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.game.Game;
import deadwater.game.editor.Assessment;
import deadwater.game.editor.EditorState;
import deadwater.game.session.Puzzle;
import deadwater.gui.keys.KeyAction;
import deadwater.rules.format.LevelFile;
import deadwater.rules.link.Link;
import java.util.List;

/** The page's own buttons, for what the handheld's menus do not have. */
record Toolbar(Game game, PageGui gui, PageFiles files, Messages messages) {
    void listen() {
        on("share", this::share);
        on("open", PageFiles::choose);
        on("words", messages::describeBoard);
        on("paste", gui::paste);
        on("download-level", this::downloadLevel);
        on("download-own", files::downloadOwnLevels);
        on("download-progress", files::downloadProgress);
        on("load-progress", PageFiles::choose);
        on("keys", () -> gui.input().tap(KeyAction.HELP));
        on("panes", () -> gui.input().tap(KeyAction.PANES));
        on("full-screen", gui::toggleFullScreen);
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
            Dom.focusGui();
            messages.clear();
            try {
                action.run();
            } catch (BadInput refusal) {
                messages.complain(String.valueOf(refusal.getMessage()));
            }
        });
    }

    private void share() {
        EditorState editor = gui.editor();
        Puzzle puzzle = game.openPuzzle();
        if (editor != null && editor.assessment().finding() == Assessment.Status.FLAWED) {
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
        gui.clipboard().copy(address + fragment, () -> messages.tell("Copied a link to " + what + "." + caveat));
    }

    private void downloadLevel() {
        EditorState editor = gui.editor();
        Puzzle puzzle = game.openPuzzle();
        if (editor != null) {
            gui.saveAs(editor);
        } else if (puzzle != null) {
            PageFiles.downloadLevel(puzzle.level().name(), LevelFile.format(puzzle.level()));
        } else {
            throw new BadInput("There is no level to download. Open one first.");
        }
    }
}
