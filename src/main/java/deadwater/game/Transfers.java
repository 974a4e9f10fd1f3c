package deadwater.game;

import deadwater.base.device.Clock;
import deadwater.base.jobs.Job;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Autosave;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.editor.EditorEntry;
import deadwater.game.session.Catalog;
import deadwater.game.transfer.Backup;
import deadwater.game.transfer.Intake;
import deadwater.game.transfer.Receipt;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes files into a running game and gives backups of it. Whatever arrives shows at once in an open menu. */
final class Transfers {
    private final Services services;
    private final Autosave autosave;
    private final Catalog catalog;
    private final EditorEntry editor;
    private final Settings settings;
    private final Clock clock;
    private @Nullable Screen screen;
    private @Nullable BooleanSupplier isListRead;

    Transfers(
            Services services, Autosave autosave, Catalog catalog, EditorEntry editor, Settings settings, Clock clock) {
        this.services = services;
        this.autosave = autosave;
        this.catalog = catalog;
        this.editor = editor;
        this.settings = settings;
        this.clock = clock;
    }

    /** Reading the data folder may take in a save that was put there, so each reading is followed by a look at the save. */
    void watchDataFolder() {
        autosave.onOthersChanges(() -> {
            settings.apply();
            refreshMenu();
        });
        catalog.onRead(() -> {
            autosave.lookForOthersChanges();
            refreshMenu();
        });
    }

    /** Notes the screen that is coming on show, and returns it. */
    Screen showing(Screen next) {
        screen = next;
        return next;
    }

    void tick() {
        if (isListRead != null && isListRead.getAsBoolean()) {
            isListRead = null;
            refreshMenu();
        }
    }

    void takeIn(Request.TakeIn request) {
        Intake intake = new Intake(services.store(), services.userLevels());
        new Job<>(Job.Lane.SAVING, cancelled -> intake.take(request.files()), intake)
                .then(taken -> {
                    Receipt receipt = taken.finish(autosave.progress());
                    settings.apply();
                    catalog.readAgain();
                    readEditorsListAgain();
                    request.receiver().accept(receipt);
                })
                .startOn(services.workers());
    }

    void backUp(Request.BackUp request) {
        editor.flush();
        request.receiver()
                .accept(new Backup(services.store(), autosave.progress().now(), editor.unwrittenDrafts()));
    }

    private void readEditorsListAgain() {
        if (screen != null && screen.content() instanceof MenuModel) {
            editor.apply(workspace -> {
                workspace.readList();
                isListRead = workspace::isReady;
            });
        }
    }

    // A menu makes its items anew whenever it is entered.
    private void refreshMenu() {
        if (screen != null && screen.content() instanceof MenuModel) {
            screen.enter(clock.millis());
        }
    }
}
