package deadwater.editor;

import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.UserText;
import deadwater.editor.Document.Home;
import deadwater.files.FileTrouble;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The editor, and the ways in which levels enter and leave it. Nothing here asks "are you sure?", because nothing loses
 * work: every change goes to the disk, and undo leads back to a level that another has replaced, even after a restart.
 * Thread-safe.
 */
public final class Workshop {
    private record SaveOrder(Revision revision, @Nullable Path chosen) {}

    private final Filing filing;
    private final DraftFile draftFile;
    private final Executor disk;
    private final Unfinished unfinished;
    private final Editor editor;
    private final Queue<SaveOrder> orders = new ConcurrentLinkedQueue<>();

    // Guarded by this object's lock, which only writing takes.
    private List<Revision> written;
    private boolean warned;

    /**
     * Takes up the work that was left in the data folder.
     *
     * @param disk may drop a job while another is waiting, as each writes all that there is to write
     */
    public Workshop(Path dataDir, Assessor assessor, Executor disk) {
        this.disk = disk;
        filing = new Filing(dataDir);
        draftFile = new DraftFile(dataDir);
        List<Revision> left = draftFile.read();
        written = left.isEmpty() ? List.of(Revision.unfiled(Draft.fresh())) : List.copyOf(left);
        unfinished = new Unfinished(written);
        editor = new Editor(new History(written), assessor, revision -> {
            unfinished.note(revision);
            disk.execute(this::flush);
        });
    }

    public Editor editor() {
        return editor;
    }

    /** Where {@link #save} writes, or null if it would make a new file in the data folder. */
    public @Nullable Path file() {
        Home home = editor.document().home();
        return home == null ? null : home.file();
    }

    public Path dataDir() {
        return filing.dataDir();
    }

    public void startAfresh() {
        open(Revision.unfiled(Draft.fresh()), "A new level.");
    }

    public void openCopy(Level level) {
        open(Revision.unfiled(Draft.of(level)), "This is a copy.");
    }

    /** Takes a level as text. If it is none, the notice says why. */
    public void paste(String text) {
        try {
            open(new Revision(Draft.parse("The pasted text", text), new Document(null, null)), "Pasted.");
        } catch (BadInput broken) {
            editor.tell(Notice.refusal(String.valueOf(broken.getMessage())));
        }
    }

    /** Opens a file, with any changes to it that were never saved. If it is broken, the notice says how. */
    public void open(Path file) {
        try {
            Revision opened = Filing.open(file);
            Revision changed = unfinished.changesTo(opened);
            open(opened, "Opened " + UserText.printable(String.valueOf(file.getFileName())) + ".");
            if (changed != null) {
                unfinished.forget(changed);
                editor.open(opened.with(changed.draft()));
                editor.tell(Notice.news("Your unsaved changes are back. Undo shows the file as it is."));
            }
        } catch (BadInput broken) {
            editor.tell(Notice.refusal(String.valueOf(broken.getMessage())));
        }
    }

    private void open(Revision revision, String news) {
        boolean displacesWork = editor.hasUnsavedWork();
        editor.open(revision);
        editor.tell(Notice.news(displacesWork ? news + " Undo brings back the one that you were making." : news));
    }

    /** Saves in the background. The notice then says how it went. */
    public void save() {
        saveAs(null);
    }

    /** The same, to a file that the maker has chosen and is willing to replace. */
    public void saveAs(@Nullable Path file) {
        Revision revision = editor.revision();
        if (editor.isSound("saved")) {
            orders.add(new SaveOrder(revision, file));
            disk.execute(this::flush);
        }
    }

    /** Writes whatever is still to be written, on the calling thread. */
    public void flush() {
        // The editor is told outside the lock, since a thread that holds the editor's lock may be waiting for this one.
        Notice news = write();
        if (news != null) {
            editor.tell(news);
        }
    }

    private synchronized @Nullable Notice write() {
        Notice news = null;
        for (SaveOrder order = orders.poll(); order != null; order = orders.poll()) {
            try {
                news = filing.save(order.revision(), order.chosen());
            } catch (IOException | InvalidPathException e) {
                news = trouble("The level was not saved", e);
            }
        }
        List<Revision> revisions = unfinished.revisions();
        try {
            if (news != null || !revisions.equals(written)) {
                draftFile.write(revisions);
                written = revisions;
                warned = false;
            }
        } catch (IOException e) {
            if (news == null && !warned) {
                news = trouble("Unfinished work is not being kept", e);
                warned = true;
            }
        }
        return news;
    }

    private static Notice trouble(String what, Exception e) {

        String sentence = UserText.printable(what + ": " + FileTrouble.describe(e) + ".");
        LoggerFactory.getLogger(Workshop.class).warn("{}", sentence);
        return new Notice(Notice.Tone.FAILED, sentence);
    }
}
