package deadwater.screens.editor;

import deadwater.editor.Edit;
import deadwater.editor.Workshop;
import deadwater.puzzle.solve.Searches;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.WaitScreen;
import deadwater.store.Store;
import deadwater.work.Log;
import deadwater.work.Workers;
import org.jspecify.annotations.Nullable;

/** The way into the editor. It is built when it is first entered, so a game that is only played never pays for it. */
public final class EditorDoor {
    private final Store store;
    private final Workers workers;
    private final Log log;
    private final Searches searches;
    private final Painters painters;

    private @Nullable EditorScreens screens;

    public EditorDoor(Store store, Workers workers, Log log, Searches searches, Painters painters) {
        this.store = store;
        this.workers = workers;
        this.log = log;
        this.searches = searches;
        this.painters = painters;
    }

    public Destination enter(Edit first) {
        EditorScreens open =
                screens == null ? new EditorScreens(new Workshop(store, workers, log, searches), painters) : screens;
        screens = open;
        return WaitScreen.until(
                open.workshop()::isReady,
                () -> {
                    first.applyTo(open.workshop());
                    return open.boardWhenReady();
                },
                Go.HOME);
    }

    public void apply(Edit edit) {
        if (screens != null) {
            edit.applyTo(screens.workshop());
        }
    }

    public void tick(long now) {
        if (screens != null) {
            screens.workshop().tick(now);
        }
    }

    public boolean isLosingWork() {
        return screens != null && screens.workshop().isLosingWork();
    }

    public void logUnkept() {
        if (screens != null) {
            screens.workshop().logUnkept();
        }
    }

    /** Starts to write the last changes. */
    public void flush() {
        if (screens != null) {
            screens.workshop().flush();
        }
    }
}
