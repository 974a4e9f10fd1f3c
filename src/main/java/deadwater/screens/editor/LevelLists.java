package deadwater.screens.editor;

import deadwater.editor.Listed;
import deadwater.editor.Notice;
import deadwater.editor.Workshop;
import deadwater.screens.Destination;
import deadwater.screens.Screen;
import deadwater.screens.WaitScreen;
import deadwater.screens.menu.MenuScreen;
import deadwater.screens.show.Slide;
import deadwater.screens.show.Slideshow;
import deadwater.view.art.Icon;
import deadwater.view.model.Choice;
import deadwater.view.model.MenuItem;
import java.util.List;

/** The menus of the levels that have been made here, and of the bin. */
record LevelLists(EditorScreens screens) {
    private static final int REFUSAL_MILLIS = 2_500;

    Destination all() {
        screens.editor().tell(null);
        screens.workshop().readList();
        return whenRead();
    }

    private Destination whenRead() {
        return WaitScreen.until(screens.workshop()::isReady, this::list, screens.board());
    }

    private Destination list() {
        Workshop workshop = screens.workshop();
        Notice notice = screens.editor().notice();
        boolean hasBin = !workshop.bin().isEmpty();
        // After a deletion the list opens on the bin, which says what has gone there.
        String deleted = notice != null && notice.tone() == Notice.Tone.NEWS && hasBin ? notice.sentence() + " " : "";
        int first = !deleted.isEmpty() ? 0 : hasBin ? 2 : 1;
        Screen list = new LevelListScreen("My levels", screens, screens.board(), first, (menu, self) -> {
            if (hasBin) {
                menu.add(Choice.BIN.item().captioned(deleted + Choice.BIN.item().caption()), () -> bin(self));
            }
            menu.add(Choice.NEW_LEVEL.item(), () -> opening(workshop::startAfresh));
            workshop.list().forEach(level -> menu.add(item(level), () -> actions(level, self)));
        });
        if (notice == null || notice.tone() != Notice.Tone.REFUSED) {
            return list;
        }
        return new Slideshow(
                List.of(Slide.card(REFUSAL_MILLIS, Icon.NO, "NO", notice.sentence())),
                screens.adjustments().tempo(),
                list);
    }

    private Screen actions(Listed level, Screen back) {
        return new MenuScreen(level.title(), screens.adjustments(), back, menu -> {
            menu.add(
                    Choice.CHANGE.item(), () -> opening(() -> screens.workshop().open(level)));
            menu.add(Choice.DELETE.item(), () -> {
                screens.workshop().delete(level);
                return whenRead();
            });
        });
    }

    private Screen bin(Screen back) {
        return new LevelListScreen("The bin", screens, back, 0, (menu, self) -> {
            for (Listed level : screens.workshop().bin()) {
                menu.add(
                        item(level).captioned("Bring back " + level.sentence()),
                        () -> opening(() -> screens.workshop().restore(level)));
            }
        });
    }

    private Destination opening(Runnable open) {
        open.run();
        return screens.boardWhenReady();
    }

    private static MenuItem item(Listed level) {
        Icon icon = level.board().isEmpty() ? Icon.NO : level.draft() == null ? Icon.SAVE : Icon.PENCIL;
        return new MenuItem(Choice.LISTED, "", icon, level.title(), level.title(), level.sentence(), 0, level.board());
    }
}
