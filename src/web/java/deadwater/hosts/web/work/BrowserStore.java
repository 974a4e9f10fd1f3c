package deadwater.hosts.web.work;

import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import deadwater.game.editor.UndoFolder;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Storage;

/**
 * The store in the browser's local storage, which is the one place that a closing tab can still write. Where the browser
 * has blocked that, the store is empty and refuses every write.
 */
public final class BrowserStore implements Store {
    private static final String PREFIX = "deadwater/";

    private final @Nullable Storage storage = localStorage();

    public boolean isBlocked() {
        return storage == null;
    }

    @Override
    public @Nullable String read(String name, TextLimit limit) {
        String text = text(name);
        limit.require(name, text == null ? 0 : text.length());
        return text;
    }

    @Override
    public void write(String name, String text) throws IOException {
        while (storage == null || !put(storage, PREFIX + name, text)) {
            // The editor's undo histories give way to anything else.
            List<String> histories = name.startsWith(UndoFolder.FOLDER + "/") ? List.of() : list(UndoFolder.FOLDER);
            if (histories.isEmpty()) {
                throw new IOException((isBlocked() ? Text.FILES_STORAGE_BLOCKED : Text.FILES_STORAGE_FULL).get());
            }
            delete(UndoFolder.FOLDER + "/" + Collections.min(histories, FileNames.AS_PEOPLE_COUNT));
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        String text = text(from);
        if (text == null || exists(to)) {
            throw new IOException(
                    text == null ? Text.FILES_REASON.with(from, Text.FILES_MISSING) : Text.FILES_IN_THE_WAY.with(to));
        }
        write(to, text);
        delete(from);
    }

    @Override
    public void delete(String name) {
        if (storage != null) {
            storage.removeItem(PREFIX + name);
        }
    }

    @Override
    public boolean exists(String name) {
        return text(name) != null;
    }

    @Override
    public List<String> list(String folder) {
        String start = PREFIX + (folder.isEmpty() ? "" : folder + "/");
        Set<String> names = new HashSet<>();
        for (int i = 0; storage != null && i < storage.getLength(); i++) {
            String key = storage.key(i);
            if (key.startsWith(start)) {
                names.add(key.substring(start.length()).split("/", 2)[0]);
            }
        }
        return List.copyOf(names);
    }

    /** A lock cannot be waited for here, so {@link PageWorkers} takes it before it runs a job that saves. */
    @Override
    public void locked(Change change) throws IOException {
        change.make();
    }

    @Override
    public String describe(String name) {
        return name;
    }

    /** What is stored under a name, of whatever length. */
    public @Nullable String text(String name) {
        return storage == null ? null : storage.getItem(PREFIX + name);
    }

    /** Asks the browser not to clear the storage by itself. Some ask the user in turn, so wait for something to lose. */
    @JSBody(script = "try { navigator.storage.persist().catch(function () {}); } catch (notOffered) {}")
    public static native void askToPersist();

    @JSBody(script = "try { return localStorage; } catch (e) { return null; }")
    private static native @Nullable Storage localStorage();

    @JSBody(
            params = {"storage", "key", "text"},
            script = "try { storage.setItem(key, text); return true; } catch (e) { return false; }")
    private static native boolean put(Storage storage, String key, String text);
}
