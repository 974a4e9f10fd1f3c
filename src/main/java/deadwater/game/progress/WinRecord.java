package deadwater.game.progress;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A third copy of the wins and the counts, named after its own checksum. Copying another device's whole folder over this
 * one replaces the save and its backup, but not this.
 */
final class WinRecord {
    private static final String FOLDER = ".wins";

    private final Store store;
    private @Nullable Saved written;

    WinRecord(Store store) {
        this.store = store;
    }

    /** The save, with whatever the records have that it lacks. */
    Saved addedTo(Saved save) throws IOException {
        Saved both = save;
        for (String name : store.list(FOLDER)) {
            try {
                String text = name.equals(nameOf(part(save))) ? null : store.read(FOLDER + "/" + name, SaveFile.LIMIT);
                both = text == null
                        ? both
                        : Merge.ofBoth(both, SaveFormat.decode(text)).withPresentOf(save);
            } catch (BadInput damaged) {
                // The save is whole, and the next write replaces this.
            }
        }
        return both;
    }

    /** Call it under the lock, once the save has been written. */
    void replaceWith(Saved save) throws IOException {
        if (written != null
                && save.wins().equals(written.wins())
                && save.counts().equals(written.counts())
                && save.bestRound() == written.bestRound()) {
            return;
        }
        Saved part = part(save);
        String name = nameOf(part);
        List<String> older = store.list(FOLDER);
        if (!older.contains(name) && !part.equals(Saved.NOTHING)) {
            store.write(FOLDER + "/" + name, sink -> SaveFormat.encode(part, sink));
        }
        for (String other : older) {
            if (!other.equals(name)) {
                store.delete(FOLDER + "/" + other);
            }
        }
        written = part;
    }

    private static Saved part(Saved save) {
        Saved.Builder part = new Saved.Builder();
        part.wins.putAll(save.wins());
        part.counts = save.counts();
        part.bestRound = save.bestRound();
        return part.build();
    }

    private static String nameOf(Saved part) {
        String lastLine = SaveFormat.encode(part, piece -> {});
        return lastLine.substring(lastLine.indexOf(' ') + 1);
    }
}
