package deadwater.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A folder of a store that holds only texts, such as a browser's. Its label is its name in the store. */
record StoredFolder(Store store, String name, String label) implements FileEntry {
    @Override
    public boolean isFolder() {
        return true;
    }

    @Override
    public List<FileEntry> list(int limit) throws IOException {
        List<FileEntry> entries = new ArrayList<>();
        for (String child : store.list(label)) {
            String path = label.isEmpty() ? child : label + "/" + child;
            String text = store.read(path, TextLimit.NONE);
            entries.add(text == null ? new StoredFolder(store, child, path) : FileEntry.of(path, text.getBytes(UTF_8)));
        }
        return entries;
    }
}
