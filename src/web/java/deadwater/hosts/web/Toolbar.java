package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.game.Game;
import deadwater.game.model.OnShow;
import deadwater.gui.keys.KeyAction;
import deadwater.rules.format.LevelFile;
import java.util.List;

/** The page's own buttons, for what the handheld's menus do not have. */
record Toolbar(Game game, PageGui gui, PageFiles files, Messages messages) {
    void listen() {
        on("share", this::share);
        on("open", PageFiles::choose);
        on("words", messages::describeBoard);
        on("paste", gui::paste);
        on("download-level", this::downloadLevel);
        on("download-own", files::downloadBackup);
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
        OnShow level = game.onShow();
        String address = Dom.address();
        String copied = level == null ? Text.TOOLBAR_COPIED_GAME.get() : Text.TOOLBAR_COPIED.with(level.title());
        String news = address.startsWith("http") ? copied : copied + " " + Text.TOOLBAR_NO_SITE.get();
        gui.clipboard().copy(level == null ? address : address + fragmentOf(level), () -> messages.tell(news));
    }

    private static String fragmentOf(OnShow level) {
        try {
            return level.link().fragment();
        } catch (BadInput flaw) {
            throw new BadInput(Text.TOOLBAR_CANNOT_SHARE.with(String.valueOf(flaw.getMessage())));
        }
    }

    private void downloadLevel() {
        OnShow level = game.onShow();
        if (level == null) {
            throw new BadInput(Text.TOOLBAR_NO_LEVEL.get());
        }
        PageFiles.downloadLevel(
                LevelFile.parseUnchecked(level.title(), level.text()).name(), level.text());
        messages.tell(Text.TOOLBAR_DOWNLOADING.with(level.title()));
    }
}
