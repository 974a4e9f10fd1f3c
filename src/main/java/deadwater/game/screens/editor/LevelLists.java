package deadwater.game.screens.editor;

import deadwater.base.text.Text;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.ListEntry;
import deadwater.game.editor.Workspace;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.leds.art.Icon;
import java.util.List;

/** The menus of the levels that have been made here, and of the bin. */
record LevelLists(EditorScreens screens) {
    private static final int REFUSAL_MILLIS = 2_500;

    Destination all() {
        screens.editor().tell(null);
        screens.workspace().readList();
        return whenRead();
    }

    private Destination whenRead() {
        return WaitScreen.until(screens.workspace()::isReady, this::list, screens.board());
    }

    private Destination list() {
        Workspace workspace = screens.workspace();
        EditorMessage notice = screens.editor().notice();
        boolean hasBin = !workspace.bin().isEmpty();
        // After a deletion the list opens on the bin, which says what has gone there.
        String deleted =
                notice != null && notice.tone() == EditorMessage.Tone.NEWS && hasBin ? notice.sentence() + " " : "";
        int first = !deleted.isEmpty() ? 0 : hasBin ? 2 : 1;
        Screen list = new LevelListScreen(Text.EDITOR_LIST.get(), screens, screens.board(), first, (menu, self) -> {
            if (hasBin) {
                menu.add(Choice.BIN.item().captioned(deleted + Choice.BIN.item().caption()), () -> bin(self));
            }
            menu.add(Choice.NEW_LEVEL.item(), () -> opening(workspace::newLevel));
            workspace.list().forEach(level -> menu.add(item(level), () -> actions(level, self)));
        });
        if (notice == null || notice.tone() != EditorMessage.Tone.REFUSED) {
            return list;
        }
        return new Slideshow(
                List.of(Slide.card(REFUSAL_MILLIS, Icon.NO, Text.EDITOR_NO_LED.get(), notice.sentence())),
                screens.settings().tempo(),
                list);
    }

    private Screen actions(ListEntry level, Screen back) {
        return new MenuScreen(level.title(), screens.settings(), back, menu -> {
            menu.add(
                    Choice.CHANGE.item(),
                    () -> opening(() -> screens.workspace().open(level)));
            menu.add(Choice.DELETE.item(), () -> {
                screens.workspace().delete(level);
                return whenRead();
            });
        });
    }

    private Screen bin(Screen back) {
        return new LevelListScreen(Text.EDITOR_BIN.get(), screens, back, 1, (menu, self) -> {
            // It is first, as NO is in the question, so that a double click does no harm either.
            menu.add(Choice.EMPTY_BIN.item(), () -> askToEmpty(self));
            for (ListEntry level : screens.workspace().bin()) {
                menu.add(
                        item(level).captioned(Text.EDITOR_BIN_RESTORE.with(level.sentence())),
                        () -> opening(() -> screens.workspace().restore(level)));
            }
        });
    }

    private Screen askToEmpty(Screen back) {
        MenuItem empty = Choice.EMPTY_BIN.item();
        String consequence =
                Text.MENU_EMPTY_BIN_CONFIRM.with(screens.workspace().bin().size());
        return MenuScreen.question(empty, consequence, screens.settings(), back, () -> {
            screens.workspace().emptyBin();
            return whenRead();
        });
    }

    private Destination opening(Runnable open) {
        open.run();
        return screens.boardWhenReady();
    }

    private static MenuItem item(ListEntry level) {
        Icon icon = level.board().isEmpty() ? Icon.NO : level.hasUnsavedWork() ? Icon.PENCIL : Icon.SAVE;
        return new MenuItem(Choice.LISTED, "", icon, level.title(), level.title(), level.sentence(), 0)
                .withBoard(level.board());
    }
}
