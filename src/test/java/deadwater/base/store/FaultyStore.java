package deadwater.base.store;

import java.io.IOException;
import java.util.List;

/** Passes operations on to a store, and lets a test fail any of them, before or after it has had its effect. */
public class FaultyStore implements Store {
    public interface Fault {
        /** An operation is named as in {@code write deadwater.save}. */
        void at(String operation, boolean isDone) throws IOException;
    }

    public static final Fault NONE = (operation, isDone) -> {};
    public static final Fault FULL_DISK = (operation, isDone) -> {
        if (operation.startsWith("write")) {
            throw new IOException("No space left on device");
        }
    };
    public static final Fault UNREADABLE = (operation, isDone) -> {
        throw new IOException("Input/output error");
    };

    public volatile Fault fault = NONE;
    private final Store store;

    public FaultyStore(Store store) {
        this.store = store;
    }

    @Override
    public String read(String name, TextLimit limit) throws IOException {
        fault.at("read " + name, false);
        return store.read(name, limit);
    }

    @Override
    public void write(String name, String text) throws IOException {
        change("write " + name, () -> store.write(name, text));
    }

    @Override
    public void rename(String from, String to) throws IOException {
        change("rename " + from, () -> store.rename(from, to));
    }

    @Override
    public void delete(String name) throws IOException {
        change("delete " + name, () -> store.delete(name));
    }

    @Override
    public boolean exists(String name) throws IOException {
        fault.at("exists " + name, false);
        return store.exists(name);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        fault.at("list " + folder, false);
        return store.list(folder);
    }

    @Override
    public void locked(Change change) throws IOException {
        change("lock", () -> store.locked(change));
    }

    @Override
    public FileEntry folder(String name) {
        return store.folder(name);
    }

    @Override
    public String nameOf(String path) {
        return store.nameOf(path);
    }

    @Override
    public String describe(String name) {
        return store.describe(name);
    }

    private void change(String operation, Change change) throws IOException {
        fault.at(operation, false);
        change.make();
        fault.at(operation, true);
    }
}
