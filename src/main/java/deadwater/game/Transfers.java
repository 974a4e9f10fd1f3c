package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.device.Clock;
import deadwater.base.jobs.Job;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Autosave;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.editor.EditorEntry;
import deadwater.game.screens.play.ResultScreen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Catalog;
import deadwater.game.session.Puzzle;
import deadwater.game.session.WorldProgress;
import deadwater.game.transfer.Backup;
import deadwater.game.transfer.Intake;
import deadwater.game.transfer.Receipt;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes files into a running game and gives backups of it. Whatever arrives shows at once in an open menu. */
final class Transfers implements ResultScreen.LevelKeeping {
    private static final int RECEIPT_MILLIS = 2_000;

    private final Services services;
    private final Autosave autosave;
    private final Catalog catalog;
    private final WorldProgress worldProgress;
    private final EditorEntry editor;
    private final Settings settings;
    private final Clock clock;
    private final boolean ownsDevice;
    private @Nullable Screen screen;
    private @Nullable BooleanSupplier isListRead;

    Transfers(
            Services services,
            Autosave autosave,
            Catalog catalog,
            WorldProgress worldProgress,
            EditorEntry editor,
            Settings settings,
            Clock clock,
            boolean ownsDevice) {
        this.ownsDevice = ownsDevice;
        this.services = services;
        this.autosave = autosave;
        this.catalog = catalog;
        this.worldProgress = worldProgress;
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

    @Override
    public boolean canKeep(Puzzle puzzle) {
        return puzzle.kind() == Puzzle.PuzzleKind.GUEST
                && puzzle.code() == null
                && ownsDevice
                && !worldProgress.listedIds().contains(PuzzleIds.of(puzzle.level()));
    }

    @Override
    public Destination keep(Puzzle puzzle, Destination back) {
        Level level = puzzle.level();
        FileEntry file = FileEntry.of(
                FileNames.storable(Puzzle.guest(level.signed(""), null).title()) + FileNames.LEVEL,
                LevelFile.format(level).getBytes(UTF_8));
        List<Receipt> receipts = new ArrayList<>();
        takeIn(new Request.TakeIn(List.of(file), receipts::add));
        return WaitScreen.until(
                () -> !receipts.isEmpty(),
                () -> new Slideshow(List.of(card(receipts.get(0))), settings.tempo(), back),
                back);
    }

    private static Slide card(Receipt receipt) {
        String caption = String.join(" ", receipt.summary());
        return receipt.troubles().isEmpty()
                ? Slide.card(RECEIPT_MILLIS, Icon.YES, Text.RESULT_KEPT_LED.get(), caption)
                : Slide.card(3 * RECEIPT_MILLIS, Icon.UNSAVED, Text.RESULT_KEEP_FAILED_LED.get(), caption);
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
