package deadwater.game.editor;

import deadwater.base.store.Store;
import java.io.IOException;

/** One operation on the editor's files. {@link FileQueue} runs it in a job. */
interface FileCommand<T> {
    /** It fails by throwing {@link IOException} or {@code BadInput}, with a message for the user. */
    T run(Store store) throws IOException;

    /** A command that changes nothing runs on the reading lane, and may be run more than once. */
    default boolean isReadOnly() {
        return false;
    }
}
