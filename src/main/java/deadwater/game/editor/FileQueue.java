package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.store.StoreWriter;
import deadwater.base.text.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the editor's commands, and writes the drafts that have changed.
 *
 * <p>Writes run in order on the saving lane, each after the changed drafts. They never wait for a read, because a game
 * that is ending waits only for that lane. Reads run in order on the reading lane once no write is pending, and a read
 * that a write overtakes starts again. So every command sees the effect of all earlier writes.
 */
final class FileQueue implements StoreWriter.Source {
    /** A command with its callbacks. A job fills in the outcome, and the game's thread reports it. */
    private static final class QueuedCommand<T> {
        private final FileCommand<T> command;
        private final Consumer<T> onSuccess;
        private final Consumer<String> onFailure;
        private @Nullable T result;
        private @Nullable String error;

        QueuedCommand(FileCommand<T> command, Consumer<T> onSuccess, Consumer<String> onFailure) {
            this.command = command;
            this.onSuccess = onSuccess;
            this.onFailure = onFailure;
        }

        QueuedCommand<T> run(Store store) {
            result = null;
            try {
                result = command.run(store);
            } catch (IOException | BadInput e) {
                error = e.getMessage();
            }
            return this;
        }

        void report() {
            if (result != null) {
                onSuccess.accept(result);
            } else {
                onFailure.accept(error == null ? Text.EDITOR_JOB_FAILED.get() : error);
            }
        }
    }

    private final Store store;
    private final Workers workers;
    private final StoreWriter writer;
    private final Consumer<@Nullable String> onDraftsWritten;
    private final Set<Document> changed = new LinkedHashSet<>();
    private final Set<Document> changedSinceSnapshot = new HashSet<>();
    private final Queue<QueuedCommand<?>> writes = new ArrayDeque<>();
    private final Queue<QueuedCommand<?>> reads = new ArrayDeque<>();
    private @Nullable Job<?> readJob;
    private boolean writing;

    // The saving job owns these from beforeWrite until afterWrite.
    private List<DraftUpdate> updates = List.of();
    private @Nullable QueuedCommand<?> currentWrite;

    /** @param onDraftsWritten is called after each attempt with the error, or with null on success */
    FileQueue(Store store, Workers workers, Consumer<@Nullable String> onDraftsWritten) {
        this.store = store;
        this.workers = workers;
        this.onDraftsWritten = onDraftsWritten;
        writer = new StoreWriter(workers, this);
    }

    <T> void add(FileCommand<T> command, Consumer<T> onSuccess, Consumer<String> onFailure) {
        (command.isReadOnly() ? reads : writes).add(new QueuedCommand<>(command, onSuccess, onFailure));
        startNext();
    }

    /** Writes or removes a document's draft, and records it as the level that was open last. */
    void updateDraft(Document document) {
        changed.remove(document);
        changed.add(document);
        changedSinceSnapshot.add(document);
        writer.requestWrite();
    }

    /** The documents whose latest changes are only in memory. */
    List<Document> unwritten() {
        return changed.stream().filter(Document::hasUnsavedWork).toList();
    }

    boolean isUpToDate() {
        return writer.isUpToDate();
    }

    void tick(long now) {
        // Retries on a full disk would restart a slow read for ever.
        if (readJob == null) {
            writer.tick(now);
        }
    }

    void flush() {
        if (!writer.isUpToDate()) {
            writer.requestWrite();
        }
    }

    private void startNext() {
        if (!writes.isEmpty()) {
            writer.requestWrite();
        } else if (!reads.isEmpty() && readJob == null && !writing && changedSinceSnapshot.isEmpty()) {
            QueuedCommand<?> read = reads.element();
            readJob = new Job<QueuedCommand<?>>(Job.Lane.READING, cancelled -> read.run(store), read)
                    .then(done -> afterRead());
            readJob.startOn(workers);
        }
    }

    private void afterRead() {
        readJob = null;
        reads.remove().report();
        startNext();
    }

    @Override
    public void beforeWrite() {
        if (readJob != null) {
            readJob.cancel();
            readJob = null;
        }
        writing = true;
        changedSinceSnapshot.clear();
        updates = changed.stream().map(DraftUpdate::new).toList();
        currentWrite = writes.poll();
    }

    @Override
    public void write() throws IOException {
        try {
            DraftUpdate.applyAll(updates, store);
        } finally {
            // Even if the data folder is full, a level can be saved elsewhere.
            if (currentWrite != null) {
                currentWrite.run(store);
            }
        }
    }

    @Override
    public void afterWrite(@Nullable String error) {
        if (error == null) {
            changed.retainAll(changedSinceSnapshot);
        }
        if (!updates.isEmpty()) {
            onDraftsWritten.accept(error);
        }
        if (currentWrite != null) {
            currentWrite.report();
        }
        writing = false;
        startNext();
    }
}
