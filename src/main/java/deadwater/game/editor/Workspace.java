package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.rules.Level;
import deadwater.rules.solve.Searches;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The editor, and the ways in which levels enter and leave it. Nothing here asks "are you sure?", because nothing loses
 * work: each level is a draft of its own that is always kept, and what is deleted goes to a bin.
 */
public final class Workspace {
    private static final String IN_MEMORY = "memory ";

    private final Store store;
    private final Log log;
    private final Cabinet cabinet;
    private final Errands errands;
    private final Editor editor;
    private Document document = Document.unfiled(Draft.fresh(), true);
    private List<Listed> list = List.of();
    private List<Listed> bin = List.of();
    // The levels on the list that the store would not take, by the names that the list has for them.
    private final Map<String, Document> unkept = new HashMap<>();
    private int fetches;
    private @Nullable EditorMessage keepingTrouble;

    /** Starts to fetch the level that was last being made. */
    public Workspace(Store store, Workers workers, Log log, Searches searches) {
        this.store = store;
        this.log = log;
        cabinet = new Cabinet(store, new DraftFolder(store, log), new Filing(store));
        errands = new Errands(cabinet, workers, this::noteKeeping);
        editor = new Editor(document.open(), new Assessor(searches), this::noteChange);
        fetch("The last level cannot be opened", () -> {
            Document last = cabinet.resume();
            return () -> show(last == null ? document : last);
        });
    }

    /** False while a level or the list is being fetched. */
    public boolean isReady() {
        return fetches == 0;
    }

    /** Whether every finished change to every level is in the store. */
    public boolean isKept() {
        return errands.isKept();
    }

    /** Whether ending the game now would lose work, because the store will not take it. */
    public boolean isLosingWork() {
        return keepingTrouble != null;
    }

    /** The last resort at the end of a game: whatever the store would not take goes into the log. */
    public void logUnkept() {
        for (Document lost : errands.unkept()) {
            log.warn(
                    "This level could not be kept. To have it back, put these lines, without what the log writes before"
                            + " each, into a file whose name ends in .level:");
            Stream.of(lost.draft().text().split("\n+", 0)).forEach(log::warn);
        }
    }

    public Editor editor() {
        return editor;
    }

    public EditorState state() {
        Home home = document.home();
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
                document.hasUnsavedWork(),
                store.describe(home == null ? "" : home.file()));
    }

    public void startAfresh() {
        take(Document.unfiled(Draft.fresh(), true), "A new level.");
    }

    public void openCopy(Level level) {
        take(Document.unfiled(Draft.of(level), true), "This is a copy.");
    }

    /** Takes a level as text. If it is none, the notice says why. */
    void paste(String text) {
        try {
            take(Document.unfiled(Draft.parse("The pasted text", text), false), "Pasted.");
        } catch (BadInput broken) {
            editor.tell(EditorMessage.refusal(String.valueOf(broken.getMessage())));
        }
    }

    /** Opens a file, with any changes to it that were never saved. If it is broken, the notice says how. */
    void open(String file) {
        fetch("It cannot be opened", () -> opened(cabinet.openFile(store.nameOf(file)), Home.lastPart(file)));
    }

    public void open(Listed level) {
        Document inMemory = unkept.get(String.valueOf(level.draft()));
        if (inMemory != null) {
            take(inMemory, "Opened " + level.title() + ".");
        } else {
            fetch("It cannot be opened", () -> opened(cabinet.open(level), level.title()));
        }
    }

    /** Takes a level out of the bin, and opens it. */
    public void restore(Listed level) {
        fetch("It cannot be brought back", () -> {
            Listed back = store.lockedFor(() -> cabinet.restore(level));
            return () ->
                    fetch("It has left the bin, but cannot be opened", () -> opened(cabinet.open(back), level.title()));
        });
    }

    /** Puts a level in the bin, and reads the list again. If it was the open one, a new level takes its place. */
    public void delete(Listed level) {
        if (unkept.containsKey(String.valueOf(level.draft()))) {
            editor.tell(EditorMessage.refusal("It cannot go in the bin until the disk takes it."));
            return;
        }
        fetch("It cannot go in the bin", () -> {
            store.locked(() -> cabinet.delete(level));
            return () -> {
                if (isOpen(level)) {
                    show(Document.unfiled(Draft.fresh(), true));
                }
                editor.tell(EditorMessage.news(level.title() + " is in the bin."));
            };
        });
        readList();
    }

    /** Once the workshop is ready again, {@link #list} and {@link #bin} are as the store has them now. */
    public void readList() {
        fetch("The list cannot be read", () -> {
            List<Listed> levels = cabinet.list();
            List<Listed> deleted = cabinet.bin();
            return () -> {
                list = levels;
                bin = deleted;
            };
        });
    }

    /** Every draft and own level. */
    public List<Listed> list() {
        unkept.clear();
        List<Listed> all = new ArrayList<>(list);
        for (Document inMemory : errands.unkept()) {
            String name = IN_MEMORY + unkept.size();
            unkept.put(name, inMemory);
            Listed level = Cabinet.listed(inMemory.draft(), "Draft", "the disk has not taken it yet", null, null);
            all.removeIf(older -> older.draft() != null
                    && older.draft().equals(inMemory.slot().name()));
            all.add(0, new Listed(level.title(), level.sentence(), level.board(), null, name, 0));
        }
        return all;
    }

    public List<Listed> bin() {
        return bin;
    }

    /** Saves beside the game. The notice then says how it went. */
    public void save() {
        saveAs(null);
    }

    /** The same, to a file that the maker has chosen and is willing to replace. */
    void saveAs(@Nullable String chosen) {
        if (editor.isSound("saved")) {
            Document saved = document;
            Draft draft = saved.draft();
            errands.order(
                    () -> saving(saved, draft, saved.home(), chosen),
                    cause -> editor.tell(failure("The level was not saved", cause)));
        }
    }

    private Errands.Errand saving(Document saved, Draft draft, @Nullable Home home, @Nullable String chosen) {
        return () -> {
            if (chosen != null) {
                cabinet.keepCopy(store.nameOf(chosen), home);
            }
            Filing.Filed filed = cabinet.filing().save(draft, home, chosen);
            return () -> {
                saved.saved(filed.home(), draft);
                errands.keep(saved);
                editor.tell(new EditorMessage(EditorMessage.Tone.SAVED, filed.sentence()));
            };
        };
    }

    public void tick(long now) {
        errands.tick(now);
    }

    /** Starts to write whatever is still to be written. */
    public void flush() {
        editor.release();
        errands.flush();
    }

    private void fetch(String what, Errands.Errand errand) {
        editor.release();
        fetches++;
        errands.order(
                () -> () -> {
                    Runnable outcome = errand.run();
                    return () -> {
                        fetches--;
                        outcome.run();
                    };
                },
                cause -> {
                    fetches--;
                    editor.tell(EditorMessage.refusal(UserText.printable(what + ": " + cause + ".")));
                });
    }

    private Runnable opened(Document found, String title) {
        return () -> {
            // What is in memory may be newer than what the store had, and has its undo.
            Document live = Stream.concat(Stream.of(document), errands.unkept().stream())
                    .filter(found::isSameLevelAs)
                    .findFirst()
                    .orElse(found);
            take(
                    live,
                    "Opened " + UserText.printable(title)
                            + (live.history().size() > 1 ? ", with your unsaved changes." : "."));
        };
    }

    private boolean isOpen(Listed level) {
        Home home = document.home();
        return document.hasUnsavedWork()
                ? level.draft() != null && level.draft().equals(document.slot().name())
                : home != null && home.file().equals(level.file());
    }

    private void take(Document next, String news) {
        editor.release();
        boolean leavesWork = document.hasUnsavedWork() && !next.equals(document);
        show(next);
        editor.tell(EditorMessage.news(leavesWork ? news + " The one that you were making is on the list." : news));
        if (next.hasUnsavedWork() || next.home() != null) {
            errands.keep(next);
        }
    }

    private void show(Document next) {
        if (!next.equals(document)) {
            document = next;
            editor.open(next.open());
        }
    }

    private void noteChange(Draft draft) {
        document.change(draft).ifPresent(takenBack -> {
            errands.keep(takenBack);
            editor.tell(EditorMessage.news(
                    "This is the file as it is. Your unsaved changes are in the bin, and Redo brings them back."));
        });
        errands.keep(document);
    }

    // The warning stands for as long as it is true, since each change takes a notice away.
    private void noteKeeping(@Nullable String trouble) {
        if (trouble != null && !errands.unkept().isEmpty()) {
            keepingTrouble =
                    keepingTrouble == null ? failure("Unfinished work is not being kept", trouble) : keepingTrouble;
            if (editor.notice() == null || editor.notice().tone() == EditorMessage.Tone.NEWS) {
                editor.tell(keepingTrouble);
            }
        } else if (keepingTrouble != null) {
            if (keepingTrouble.equals(editor.notice())) {
                editor.tell(EditorMessage.news("Your work is being kept again."));
            }
            keepingTrouble = null;
        }
    }

    private EditorMessage failure(String what, String cause) {
        String sentence = what + ": " + cause + ".";
        log.warn(sentence);
        return new EditorMessage(EditorMessage.Tone.FAILED, UserText.printable(sentence));
    }
}
