package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.game.Game;
import deadwater.game.model.OnShow;
import deadwater.gui.keys.KeyAction;
import deadwater.rules.format.LevelFile;
import java.util.List;

/** The page's own buttons, for what the game's menus do not have. A kiosk has none of them. */
record Toolbar(Game game, PageGui gui, PageFiles files, Messages messages) {
    void listen() {
        on("share", gui.sharing()::shareLevel);
        on("open", PageFiles::choose);
        on("words", gui.narrator()::describeBoard);
        on("paste", gui::paste);
        on("by-hand-open", gui.clipboard()::takeTyped);
        on("download-level", this::downloadLevel);
        on("download-own", files::downloadBackup);
        on("download-progress", files::downloadProgress);
        on("keys", () -> gui.input().tap(KeyAction.HELP));
        on("full-screen", gui::toggleFullScreen);
        Dom.onClick("more", () -> Dom.openDialog("more-dialog"));
        Dom.onClick("unsaved", () -> Dom.openDialog("more-dialog"));
        for (String dialog : List.of("more-dialog", "by-hand")) {
            on(dialog + "-close", () -> {});
        }
        Dom.element("full-screen").setHidden(!Dom.hasFullScreen());
        Dom.element("toolbar").setHidden(false);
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

    private void downloadLevel() {
        OnShow level = game.onShow();
        if (level == null) {
            throw new BadInput(Text.TOOLBAR_NO_LEVEL.get());
        }
        PageFiles.downloadLevel(
                LevelFile.parseUnchecked(level.title(), level.text()).name(), level.text(), messages);
    }
}
