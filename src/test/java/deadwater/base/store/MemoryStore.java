package deadwater.base.store;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A store that is a map, as a browser's would be. Thread-safe. */
public class MemoryStore implements Store {
    public final Map<String, String> texts = Collections.synchronizedMap(new TreeMap<>());

    @Override
    public @Nullable String read(String name, TextLimit limit) {
        return texts.get(name);
    }

    @Override
    public void write(String name, String text) {
        texts.put(name, text);
    }

    @Override
    public void rename(String from, String to) throws IOException {
        if (!exists(from) || exists(to)) {
            throw new IOException("cannot rename " + from + " to " + to);
        }
        texts.put(to, texts.remove(from));
    }

    @Override
    public void delete(String name) {
        texts.remove(name);
    }

    @Override
    public boolean exists(String name) {
        return texts.containsKey(name);
    }

    @Override
    public List<String> list(String folder) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        return texts.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()).split("/", 2)[0])
                .distinct()
                .toList();
    }

    @Override
    public void locked(Change change) throws IOException {
        change.make();
    }

    @Override
    public String describe(String name) {
        return name;
    }
}
