package deadwater.game.screens.editor;

import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.Workspace;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.WaitScreen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.solve.Searches;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way into the editor. It is built when it is first entered, so a game that is only played never pays for it. */
public final class EditorEntry {
    private final Store store;
    private final Workers workers;
    private final Log log;
    private final Searches searches;
    private final Painters painters;

    private @Nullable EditorScreens screens;

    public EditorEntry(Store store, Workers workers, Log log, Searches searches, Painters painters) {
        this.store = store;
        this.workers = workers;
        this.log = log;
        this.searches = searches;
        this.painters = painters;
    }

    public Destination enter(Edit first, @Nullable Request then) {
        EditorScreens open =
                screens == null ? new EditorScreens(new Workspace(store, workers, log, searches), painters) : screens;
        screens = open;
        return WaitScreen.until(
                open.workspace()::isReady,
                () -> {
                    first.applyTo(open.workspace());
                    return then == null
                            ? open.boardWhenReady()
                            : WaitScreen.until(open.workspace()::isReady, () -> open.handle(then), Go.HOME);
                },
                Go.HOME);
    }

    /** The draft's board, or null if the editor has not been opened. */
    public @Nullable AnimatedBoard animation() {
        return screens == null ? null : screens.board().animation();
    }

    /** Call it only once the editor has been opened. */
    public EditorState state() {
        return Objects.requireNonNull(screens).workspace().state();
    }

    /** What {@link Edit#returnTo} takes. Call it only once the editor has been opened. */
    public String bookmark(boolean isWhole) {
        return Objects.requireNonNull(screens).workspace().bookmark(isWhole);
    }

    public void apply(Edit edit) {
        if (screens != null) {
            edit.applyTo(screens.workspace());
        }
    }

    public void tick(long now) {
        if (screens != null) {
            screens.workspace().tick(now);
        }
    }

    public boolean isLosingWork() {
        return screens != null && screens.workspace().isLosingWork();
    }

    public Map<String, String> unwrittenDrafts() {
        return screens == null ? Map.of() : screens.workspace().unwrittenDrafts();
    }

    public void logUnwritten() {
        if (screens != null) {
            screens.workspace().logUnwritten();
        }
    }

    /** Starts to write the last changes. */
    public void flush() {
        if (screens != null) {
            screens.workspace().flush();
        }
    }
}
