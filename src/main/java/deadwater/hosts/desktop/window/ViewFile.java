package deadwater.hosts.desktop.window;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.gui.View;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** The view that the player last chose, as one word in the data folder. */
public final class ViewFile {
    private static final String NAME = ".view";

    private final Store store;
    private final Log log;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);

    public ViewFile(Store store, Log log) {
        this.store = store;
        this.log = log;
    }

    /** {@link View#AUTO} if none was chosen, or the file makes no sense. */
    View read() {
        try {
            String word = store.read(NAME, LevelFile.LIMIT);
            return word == null ? View.AUTO : View.named(word).orElse(View.AUTO);
        } catch (IOException | BadInput unreadable) {
            return View.AUTO;
        }
    }

    /** Writes in the background, after any earlier write. */
    synchronized void write(View view) {
        written = written.thenRunAsync(() -> {
            try {
                store.write(NAME, view.word() + "\n");
            } catch (IOException failure) {
                log.warn("The view will not be remembered: " + failure.getMessage());
            }
        });
    }

    synchronized void awaitWrites() {
        written.join();
    }
}
