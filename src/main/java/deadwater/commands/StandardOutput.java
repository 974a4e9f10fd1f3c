package deadwater.commands;

import deadwater.base.BadInput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Java's standard output swallows its errors, so a result that went nowhere would pass for a success. */
final class StandardOutput {
    private StandardOutput() {}

    /** Throws {@link BadInput} if what was printed did not arrive, unless its reader stopped by choice, as head does. */
    static void requireWritten() {
        if (!System.out.checkError()) {
            return;
        }
        String cause = "a write failed";
        try {
            // The stream does not keep the exception, so write again to get the cause.
            new FileOutputStream(FileDescriptor.out).write('\n');
        } catch (IOException e) {
            cause = String.valueOf(e.getMessage());
        }
        if (!cause.contains("pipe")) {
            throw new BadInput("cannot write to standard output: " + cause);
        }
    }
}
