package deadwater.base.store;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or a folder to be read, wherever it is: on a disk, in a zip, in a store or in memory. */
public interface FileEntry {
    String name();

    /** Its whole path, as messages write it. */
    String label();

    default boolean isFolder() {
        return false;
    }

    /** Whether it is a regular file. Opening anything else, such as a named pipe, may hang. */
    default boolean isFile() {
        return !isFolder();
    }

    default long size() throws IOException {
        return 0;
    }

    default InputStream open() throws IOException {
        throw new IOException(Text.FILES_NOT_REGULAR.get());
    }

    /** What a folder holds, in any order. A folder that could be endless gives at most {@code limit} entries. */
    default List<FileEntry> list(int limit) throws IOException {
        return List.of();
    }

    default String whyUnreadable(IOException failure) {
        return Text.FILES_UNREADABLE.with(String.valueOf(failure.getMessage()));
    }

    /** The file's text, or {@link BadInput} with {@code FILE: cause}. */
    default String text(TextLimit limit) {
        try {
            limit.require(label(), size());
            try (InputStream in = open()) {
                return limit.read(label(), in);
            }
        } catch (IOException e) {
            throw new BadInput(Text.FILES_REASON.with(label(), whyUnreadable(e)));
        }
    }

    static FileEntry of(String label, byte[] bytes) {
        return new FileEntry() {
            @Override
            public String name() {
                return label.substring(label.lastIndexOf('/') + 1);
            }

            @Override
            public String label() {
                return label;
            }

            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        };
    }
}
