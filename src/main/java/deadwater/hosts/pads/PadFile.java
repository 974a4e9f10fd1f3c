package deadwater.hosts.pads;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigValue;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.store.StoreWriter;
import deadwater.base.store.TextLimit;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The pads that were taught on the panel, a line for each product, written as the config's {@code pad} is. A write
 * changes only the lines of what this game has learnt, so it loses nothing that could not be read at the start.
 */
public final class PadFile implements StoreWriter.Source {
    private static final String NAME = "deadwater.pads";
    private static final TextLimit LIMIT = new TextLimit(1 << 16, "64 KiB");

    /** The pads that could be read, by their ids, and what is wrong with the rest of the file. */
    private record Loaded(
            Map<String, LearntPad> pads, @Nullable String damage) {}

    private final Store store;
    private final Log log;
    private final Map<String, LearntPad> learnt = new TreeMap<>();
    private Map<String, LearntPad> packed = Map.of();
    private boolean failing;

    public PadFile(Store store, Log log) {
        this.store = store;
        this.log = log;
    }

    /** Whatever can be read of it. This may block, so it is for the start. */
    public Collection<LearntPad> read() {
        try {
            Loaded found = contents();
            if (found.damage() != null) {
                log.warn("A pad may ask for its buttons again: " + found.damage());
            }
            return found.pads().values();
        } catch (IOException e) {
            log.warn("The pads' buttons cannot be read: " + e.getMessage());
            return List.of();
        }
    }

    void add(LearntPad pad) {
        learnt.put(pad.id(), pad);
    }

    @Override
    public void beforeWrite() {
        packed = Map.copyOf(learnt);
    }

    @Override
    public void write() throws IOException {
        store.locked(() -> {
            Loaded found = contents();
            found.pads().putAll(packed);
            StringBuilder text = new StringBuilder();
            found.pads().values().forEach(pad -> text.append(pad).append('\n'));
            if (found.damage() != null) {
                // Its sound lines are now only here, and must outlast a write that fails.
                packed = found.pads();
                store.setAside(NAME);
            }
            store.write(NAME, text.toString());
        });
    }

    @Override
    public void afterWrite(@Nullable String trouble) {
        packed.forEach(learnt::putIfAbsent);
        if (trouble != null && !failing) {
            log.warn("The pad's buttons are not saved yet: " + trouble);
        }
        failing = trouble != null;
    }

    private Loaded contents() throws IOException {
        Map<String, LearntPad> pads = new TreeMap<>();
        String text;
        try {
            text = Objects.requireNonNullElse(store.read(NAME, LIMIT), "");
        } catch (BadInput notText) {
            return new Loaded(pads, notText.getMessage());
        }
        String damage = null;
        List<String> lines = List.of(text.replace("\uFEFF", "").split("\r\n?|\n", -1));
        for (int index = 0; index < lines.size(); index++) {
            ConfigOrigin origin = new ConfigOrigin(ConfigLayer.FILE, store.describe(NAME), index + 1);
            try {
                if (!lines.get(index).isBlank()) {
                    LearntPad pad =
                            LearntPad.read(new ConfigValue(LearntPad.KEY, lines.get(index), origin, "the line"));
                    pads.put(pad.id(), pad);
                }
            } catch (BadInput unreadable) {
                damage = unreadable.getMessage();
            }
        }
        return new Loaded(pads, damage);
    }
}
