package deadwater.editor;

import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.UserText;
import deadwater.editor.Document.Home;
import deadwater.puzzle.solve.Searches;
import deadwater.store.Keeper;
import deadwater.store.Store;
import deadwater.work.Job;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The editor, and the ways in which levels enter and leave it. Nothing here asks "are you sure?", because every change
 * goes to the store, and undo leads back to a level that another has replaced, even after a restart.
 */
public final class Workshop implements Keeper.Cargo {
    private record SaveOrder(Revision revision, @Nullable String chosen) {}

    private final Store store;
    private final Workers workers;
    private final Log log;
    private final Filing filing;
    private final DraftFile draftFile;
    private final Assessor assessor;
    private final Keeper keeper;
    private final Job<?> opening;
    private final Queue<SaveOrder> orders = new ArrayDeque<>();
    private Unfinished unfinished = new Unfinished(List.of());
    private Editor editor;
    private List<Revision> packed = List.of();
    private boolean warned;

    /** Starts to take up the work that was left in the store. */
    public Workshop(Store store, Workers workers, Log log, Searches searches) {
        this.store = store;
        this.workers = workers;
        this.log = log;
        filing = new Filing(store);
        draftFile = new DraftFile(store, log);
        assessor = new Assessor(searches);
        keeper = new Keeper(workers, this);
        editor = editorOn(List.of());
        opening = new Job<>(Job.Lane.SAVING, cancelled -> draftFile.read(), List.<Revision>of())
                .then(left -> editor = editorOn(left))
                .startOn(workers);
    }

    private Editor editorOn(List<Revision> left) {
        List<Revision> revisions = left.isEmpty() ? List.of(Revision.unfiled(Draft.fresh())) : left;
        unfinished = new Unfinished(revisions);
        return new Editor(new History(revisions), assessor, revision -> {
            unfinished.note(revision);
            keeper.keep();
        });
    }

    /** The editor must not be used until this is done. */
    public Job<?> opening() {
        return opening;
    }

    public Editor editor() {
        return editor;
    }

    public EditorState state() {
        Home home = editor.document().home();
        return new EditorState(
                editor.draft(),
                editor.level(),
                editor.assessment(),
                editor.notice(),
                editor.inHand(),
                editor.cursor(),
                editor.task(),
                editor.canUndo(),
                editor.canRedo(),
                editor.hasUnsavedWork(),
                store.describe(home == null ? "" : home.file()));
    }

    public void startAfresh() {
        open(Revision.unfiled(Draft.fresh()), "A new level.");
    }

    public void openCopy(Level level) {
        open(Revision.unfiled(Draft.of(level)), "This is a copy.");
    }

    /** Takes a level as text. If it is none, the notice says why. */
    void paste(String text) {
        try {
            open(new Revision(Draft.parse("The pasted text", text), new Document(null, null)), "Pasted.");
        } catch (BadInput broken) {
            editor.tell(Notice.refusal(String.valueOf(broken.getMessage())));
        }
    }

    /** Opens a file, with any changes to it that were never saved. If it is broken, the notice says how. */
    void open(String file) {
        inJob(
                () -> {
                    try {
                        Revision opened = filing.open(file);
                        return () -> take(opened, file);
                    } catch (IOException | BadInput broken) {
                        return () ->
                                editor.tell(Notice.refusal(UserText.printable(String.valueOf(broken.getMessage()))));
                    }
                },
                () -> editor.tell(Notice.refusal("It could not be opened.")));
    }

    private void inJob(Supplier<Runnable> work, Runnable ifFailed) {
        new Job<>(Job.Lane.SAVING, cancelled -> work.get(), ifFailed)
                .then(Runnable::run)
                .startOn(workers);
    }

    private void take(Revision opened, String file) {
        Revision changed = unfinished.changesTo(opened);
        open(opened, "Opened " + UserText.printable(Filing.nameOf(file)) + ".");
        if (changed != null) {
            unfinished.forget(changed);
            editor.open(opened.with(changed.draft()));
            editor.tell(Notice.news("Your unsaved changes are back. Undo shows the file as it is."));
        }
    }

    private void open(Revision revision, String news) {
        boolean displacesWork = editor.hasUnsavedWork();
        editor.open(revision);
        editor.tell(Notice.news(displacesWork ? news + " Undo brings back the one that you were making." : news));
    }

    /** Saves beside the game. The notice then says how it went. */
    public void save() {
        saveAs(null);
    }

    /** The same, to a file that the maker has chosen and is willing to replace. */
    void saveAs(@Nullable String file) {
        Revision revision = editor.revision();
        if (editor.isSound("saved")) {
            orders.add(new SaveOrder(revision, file));
            if (orders.size() == 1) {
                file(orders.element());
            }
        }
    }

    // One at a time, so that the second save of a new level knows the file that the first one made.
    private void file(SaveOrder order) {
        Revision revision = order.revision();
        Home home = revision.document().home();
        inJob(
                () -> {
                    try {
                        Filing.Filed filed = filing.save(revision.draft(), home, order.chosen());
                        return () -> {
                            revision.document().saved(filed.home(), revision.draft());
                            keeper.keep();
                            finishOrder(filed.notice());
                        };
                    } catch (IOException e) {
                        return () -> finishOrder(trouble("The level was not saved: " + e.getMessage()));
                    }
                },
                () -> finishOrder(trouble("The level was not saved")));
    }

    private void finishOrder(Notice outcome) {
        editor.tell(outcome);
        orders.remove();
        if (!orders.isEmpty()) {
            file(orders.element());
        }
    }

    public void tick(long now) {
        keeper.tick(now);
    }

    /** Starts to write whatever is still to be written. */
    public void flush() {
        editor.release();
        if (!keeper.isKept()) {
            keeper.keep();
        }
    }

    @Override
    public void pack() {
        packed = unfinished.revisions().stream().map(Revision::copy).toList();
    }

    @Override
    public void write() throws IOException {
        store.locked(() -> draftFile.write(packed));
    }

    @Override
    public void unpack(@Nullable String trouble) {
        if (trouble != null && !warned) {
            editor.tell(trouble("Unfinished work is not being kept: " + trouble));
        }
        warned = trouble != null;
    }

    private Notice trouble(String sentence) {
        log.warn(sentence + ".");
        return new Notice(Notice.Tone.FAILED, UserText.printable(sentence + "."));
    }
}
