package deadwater.base.store;

import deadwater.base.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Named texts that outlast the game. The host supplies them. A name is a path from the data folder, such as
 * {@code reef.level}, or the whole path of a file outside it that the user chose.
 *
 * <p>Any operation may block or fail, so after the start only jobs use a store. The message of a failure is for the user.
 */
public interface Store {
    interface Change {
        void make() throws IOException;
    }

    interface ChangeWithResult<T> {
        T make() throws IOException;
    }

    /** A text that may be too long to hold whole in a handheld's memory. */
    interface Pieces {
        void writeTo(Consumer<String> sink);
    }

    /**
     * The text, or null if there is none.
     *
     * @throws BadInput if it is over the limit, or is not text
     */
    @Nullable
    String read(String name, TextLimit limit) throws IOException;

    /** The same, a line at a time. False if there is no such text. */
    default boolean readLines(String name, TextLimit limit, Consumer<String> reader) throws IOException {
        String text = read(name, limit);
        if (text != null) {
            List.of(text.split("\r?\n", 0)).forEach(reader);
        }
        return text != null;
    }

    /** Once this returns, the text will survive a power cut. Until then there is the old text or the new, whole. */
    void write(String name, String text) throws IOException;

    /** The same, a piece at a time. */
    default void write(String name, Pieces text) throws IOException {
        StringBuilder whole = new StringBuilder();
        text.writeTo(whole::append);
        write(name, whole.toString());
    }

    /** Writes new texts, and fails at a name that is in use. Until this returns, a power cut may lose any, but tears none. */
    default void addAll(Map<String, String> texts) throws IOException {
        for (Map.Entry<String, String> text : texts.entrySet()) {
            if (exists(text.getKey())) {
                throw new IOException(Text.FILES_IN_THE_WAY.with(text.getKey()));
            }
            write(text.getKey(), text.getValue());
        }
    }

    /** The new name must not be in use. Like a write, this survives a power cut. */
    void rename(String from, String to) throws IOException;

    /** Does nothing if there is no such text. */
    void delete(String name) throws IOException;

    boolean exists(String name) throws IOException;

    /** The names of the texts and folders in a folder, without the folder's. The empty name is the data folder. */
    List<String> list(String folder) throws IOException;

    /** A folder for reading as files. A store that has other files than texts, such as zips, overrides this. */
    default FileEntry folder(String name) {
        return new StoredFolder(this, name, name);
    }

    /** Makes a change under a lock that excludes other games. Reads that the change depends on belong inside it. */
    void locked(Change change) throws IOException;

    /** The same, for a change that has a result. */
    default <T> T lockedFor(ChangeWithResult<T> change) throws IOException {
        List<T> result = new ArrayList<>();
        locked(() -> result.add(change.make()));
        return result.get(0);
    }

    /** A file's canonical name in the store, with slashes between its parts. */
    default String nameOf(String path) {
        return path;
    }

    /** The name as a user would look for it. */
    String describe(String name);

    /** Differs between this store and a copy of it, as far as the host can tell. */
    default String identity() throws IOException {
        return describe("");
    }

    /** Moves a damaged text out of the way, where nothing will overwrite it, and returns its new name. */
    default String setAside(String name) throws IOException {
        int number = 1;
        while (exists(name + ".damaged-" + number)) {
            number++;
        }
        String aside = name + ".damaged-" + number;
        rename(name, aside);
        return aside;
    }
}
