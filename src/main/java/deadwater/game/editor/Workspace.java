package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.DraftSlot;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Searches;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The editor and its files. Only emptying the bin loses work: each level's changes are written to a draft of its own,
 * its undo history is stored beside that, and deleting moves a level to the bin.
 */
public final class Workspace {
    private final Store store;
    private final Log log;
    private final FileQueue queue;
    private final Editor editor;
    private Document document = Document.startingFrom(Draft.fresh());
    private List<ListEntry> list = List.of();
    private List<ListEntry> bin = List.of();
    private int awaitedCommands;
    private @Nullable EditorMessage draftWarning;

    /** Starts to read the level that was open last. */
    public Workspace(Store store, Workers workers, Log log, Searches searches) {
        this.store = store;
        this.log = log;
        queue = new FileQueue(store, workers, this::onDraftsWritten);
        editor = new Editor(document.open(), new Assessor(searches), this::onChange);
        migrateOldDrafts();
        await(new OpenLevel.LastOpen(document), Text.EDITOR_CANNOT_RESUME, last -> {
            show(last);
            warnOfEmptyEndRow();
        });
    }

    /** False until every command but a save has ended. */
    public boolean isReady() {
        return awaitedCommands == 0;
    }

    /** Whether every finished change to every level is in the store. */
    boolean isUpToDate() {
        return queue.isUpToDate();
    }

    /** Whether ending the game now would lose work, because a draft cannot be written. */
    public boolean isLosingWork() {
        return draftWarning != null;
    }

    /** The last resort at the end of a game: drafts that could not be written go into the log. */
    public void logUnwritten() {
        for (Document lost : queue.unwritten()) {
            log.warn(
                    "This level could not be kept. To have it back, put these lines, without what the log writes before"
                            + " each, into a file whose name ends in .level:");
            Stream.of(lost.draft().text().split("\n+", 0)).forEach(log::warn);
        }
    }

    /** The text of each draft whose latest changes are only in memory, by the name of its file. */
    public Map<String, String> unwrittenDrafts() {
        Map<String, String> texts = new TreeMap<>();
        for (Document unwritten : queue.unwritten()) {
            String stored = unwritten.slot().name();
            String name = stored == null ? "" : FileVersion.baseName(stored);
            // Drafts that failed to be written may have tried the same name.
            name = name.isEmpty() || texts.containsKey(name) ? "unsaved " + texts.size() + DraftFolder.SUFFIX : name;
            texts.put(name, DraftFolder.text(unwritten.draft(), unwritten.origin()));
        }
        return texts;
    }

    public Editor editor() {
        return editor;
    }

    public EditorState state() {
        FileVersion origin = document.origin();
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
                store.describe(origin == null ? "" : origin.file()));
    }

    public void newLevel() {
        switchTo(Document.startingFrom(Draft.fresh()), Text.EDITOR_NEW.get());
    }

    public void openCopy(Level level) {
        openCopy(Draft.of(level));
    }

    private void openCopy(Draft draft) {
        switchTo(
                Document.startingFrom(draft), (draft.equals(Draft.fresh()) ? Text.EDITOR_NEW : Text.EDITOR_COPY).get());
    }

    /** If the text is not a level, the notice says why. */
    void paste(String text) {
        try {
            // Nothing that is stored depends on a pasted text, so it is refused if it could be two boards.
            LevelFile.parseUnchecked(Text.EDITOR_PASTED_TEXT.get(), text);
            Draft pasted = Draft.parse(Text.EDITOR_PASTED_TEXT.get(), text);
            switchTo(new Document(pasted, null, null, new DraftSlot()), Text.EDITOR_PASTED.get());
        } catch (BadInput broken) {
            editor.tell(EditorMessage.refusal(String.valueOf(broken.getMessage())));
        }
    }

    void open(String path) {
        open(new OpenLevel.AtPath(path), FileVersion.baseName(path), Text.EDITOR_CANNOT_OPEN);
    }

    /**
     * What leads back to the open level. It has a line feed if it holds the level itself.
     *
     * @param isWhole whether it holds unsaved work even if the store has that too
     */
    public String bookmark(boolean isWhole) {
        boolean isRefused = isLosingWork() && queue.unwritten().contains(document);
        return document.makeBookmark(isRefused || (isWhole && document.hasUnsavedWork()));
    }

    void returnTo(String bookmark) {
        boolean wasOnShow = !document.bookmarksMade().isEmpty();
        if (bookmark.equals(bookmark(false)) || document.bookmarksMade().contains(bookmark)) {
            return;
        }
        if (!wasOnShow && !isLosingWork()) {
            // The editor has only just read it, so there is nothing to say of leaving it.
            show(Document.startingFrom(Draft.fresh()));
        }
        if (bookmark.startsWith(DraftFolder.HEADING)) {
            queue.unwritten().stream()
                    .filter(level -> level.bookmarksMade().contains(bookmark))
                    .findFirst()
                    .ifPresentOrElse(
                            level -> switchTo(level, Text.EDITOR_RETURNED.get()),
                            () -> reopen(new OpenLevel.WithText(bookmark)));
        } else if (bookmark.contains("\n")) {
            openCopy(Draft.parse(Text.EDITOR_PASTED_TEXT.get(), bookmark));
        } else {
            reopen(new OpenLevel.Bookmarked(bookmark));
        }
    }

    private void reopen(OpenLevel command) {
        open(command, Text.EDITOR_CANNOT_OPEN, opened -> Text.EDITOR_RETURNED.get());
    }

    public void open(ListEntry entry) {
        if (entry.inMemory() != null) {
            switchTo(entry.inMemory(), Text.EDITOR_OPENED.with(entry.title()));
        } else {
            open(new OpenLevel.FromList(entry), entry.title(), Text.EDITOR_CANNOT_OPEN);
        }
    }

    private void open(OpenLevel command, String title, Text ifFailed) {
        open(
                command,
                ifFailed,
                opened -> (opened.differsFromItsFile() ? Text.EDITOR_OPENED_WITH_CHANGES : Text.EDITOR_OPENED)
                        .with(UserText.printable(title)));
    }

    private void open(OpenLevel command, Text ifFailed, Function<Document, String> news) {
        await(command, ifFailed, found -> {
            // A copy in memory may be newer than the store's, and has its undo history.
            Document live = Stream.concat(Stream.of(document), queue.unwritten().stream())
                    .filter(found::isSameLevelAs)
                    .findFirst()
                    .orElse(found);
            switchTo(live, news.apply(live));
        });
    }

    /** Takes a level out of the bin, and opens it. */
    public void restore(ListEntry entry) {
        await(
                new Bin.Restore(entry),
                Text.EDITOR_CANNOT_RESTORE,
                restored -> open(new OpenLevel.FromList(restored), entry.title(), Text.EDITOR_CANNOT_OPEN_RESTORED));
    }

    /** Moves a level to the bin, and reads the list again. If it was the open one, a new level takes its place. */
    public void delete(ListEntry entry) {
        if (entry.inMemory() != null) {
            editor.tell(EditorMessage.refusal(Text.EDITOR_CANNOT_DELETE_YET.get()));
            return;
        }
        await(new Bin.MoveToBin(entry), Text.EDITOR_CANNOT_DELETE, this::onDeleted);
        readList();
    }

    /** Deletes for good what the bin held when it was last read, and reads the list again. */
    public void emptyBin() {
        await(
                new Bin.Empty(bin),
                Text.EDITOR_CANNOT_EMPTY_BIN,
                done -> editor.tell(EditorMessage.news(Text.EDITOR_BIN_EMPTIED.get())));
        readList();
    }

    /** Once the workspace is ready again, {@link #list} and {@link #bin} are up to date. */
    public void readList() {
        migrateOldDrafts();
        await(new ListLevels(), Text.EDITOR_CANNOT_LIST, listing -> {
            list = listing.levels();
            bin = listing.bin();
            if (!listing.damaged().isEmpty()) {
                await(new SetAsideDrafts(listing.damaged(), log), Text.EDITOR_CANNOT_SET_ASIDE, done -> {});
            }
        });
    }

    /** Every draft and every level of OWN. */
    public List<ListEntry> list() {
        List<ListEntry> all = new ArrayList<>(list);
        List<Document> unwritten = queue.unwritten();
        unwritten.forEach(level -> all.removeIf(stale -> isDraftOf(level, stale)));
        Titles titles = new Titles();
        all.forEach(listed -> titles.unique(listed.title()));
        unwritten.forEach(level -> all.add(0, ListEntry.ofUnwritten(level, titles)));
        return all;
    }

    public List<ListEntry> bin() {
        return bin;
    }

    /** Saves in the background. The notice then says how it went. */
    public void save() {
        saveAs(null);
    }

    /** The same, to a file that the user has chosen and is willing to replace. */
    void saveAs(@Nullable String path) {
        if (editor.validate(Text.EDITOR_CANNOT_SAVE_YET)) {
            SaveLevel command = new SaveLevel(document, document.draft(), path);
            queue.add(command, saved -> onSaved(command, saved), this::onSaveFailed);
        }
    }

    public void tick(long now) {
        queue.tick(now);
    }

    /** Starts to write whatever is still to be written. */
    public void flush() {
        editor.release();
        queue.flush();
    }

    // Runs before each listing too, in case it failed earlier.
    private void migrateOldDrafts() {
        await(new MigrateOldDrafts(log), Text.EDITOR_CANNOT_MIGRATE, done -> {});
    }

    /** Queues a command that the screens wait for. */
    private <T> void await(FileCommand<T> command, Text ifFailed, Consumer<T> onSuccess) {
        editor.release();
        awaitedCommands++;
        queue.add(
                command,
                result -> {
                    awaitedCommands--;
                    onSuccess.accept(result);
                },
                error -> {
                    awaitedCommands--;
                    editor.tell(EditorMessage.refusal(UserText.printable(ifFailed.with(error))));
                });
    }

    private void switchTo(Document next, String news) {
        editor.release();
        boolean leavesWork = document.hasUnsavedWork() && !next.equals(document);
        show(next);
        editor.tell(EditorMessage.news(leavesWork ? news + " " + Text.EDITOR_LEFT_ON_LIST.get() : news));
        warnOfEmptyEndRow();
        if (next.hasUnsavedWork() || next.origin() != null) {
            queue.updateDraft(next);
        }
    }

    private void warnOfEmptyEndRow() {
        if (document.hasEmptyEndRow()) {
            editor.tell(EditorMessage.news(Text.EDITOR_EMPTY_END_ROW.get()));
        }
    }

    private void show(Document next) {
        if (!next.equals(document)) {
            document = next;
            editor.open(next.open());
        }
    }

    private static boolean isDraftOf(Document document, ListEntry entry) {
        return entry.draft() != null && entry.draft().equals(document.slot().name());
    }

    private void onDeleted(ListEntry entry) {
        FileVersion origin = document.origin();
        boolean wasOpen = document.hasUnsavedWork()
                ? isDraftOf(document, entry)
                : origin != null && origin.file().equals(entry.file());
        if (wasOpen) {
            show(Document.startingFrom(Draft.fresh()));
        }
        editor.tell(EditorMessage.news(Text.EDITOR_DELETED.with(entry.title())));
    }

    private void onSaved(SaveLevel command, SaveLevel.SavedLevel saved) {
        command.document().markSaved(saved.version(), command.draft());
        queue.updateDraft(command.document());
        editor.tell(new EditorMessage(EditorMessage.Tone.SAVED, saved.sentence()));
    }

    private void onSaveFailed(String error) {
        log.warn(Text.LOG_LEVEL_NOT_SAVED.with(error));
        editor.tell(EditorMessage.failure(Text.EDITOR_NOT_SAVED.with(error)));
    }

    private void onChange(History history) {
        document.change(history).ifPresent(discarded -> {
            queue.updateDraft(discarded);
            editor.tell(EditorMessage.news(Text.EDITOR_CHANGES_IN_BIN.get()));
        });
        queue.updateDraft(document);
    }

    // Each change clears the notice, so the warning is shown again after every failed write.
    private void onDraftsWritten(@Nullable String error) {
        if (error != null && !queue.unwritten().isEmpty()) {
            if (draftWarning == null) {
                log.warn(Text.LOG_DRAFT_NOT_KEPT.with(error));
                draftWarning = EditorMessage.failure(Text.EDITOR_NOT_KEPT.with(error));
            }
            if (editor.notice() == null || editor.notice().tone() == EditorMessage.Tone.NEWS) {
                editor.tell(draftWarning);
            }
        } else if (draftWarning != null) {
            if (draftWarning.equals(editor.notice())) {
                editor.tell(EditorMessage.news(Text.EDITOR_KEPT_AGAIN.get()));
            }
            draftWarning = null;
        }
    }
}
