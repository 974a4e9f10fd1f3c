package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.hosts.disk.UserFiles;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** The process's standard output and standard error. */
final class StandardOutput {
    private StandardOutput() {}

    /** For results. A file or a pipe gets Java's default encoding. */
    @SuppressWarnings("SystemConsoleNull") // Where Java always has a console, its own choice of encoding stands.
    static PrintWriter out() {
        return new PrintWriter(
                System.out, true, System.console() == null ? Charset.defaultCharset() : charsetOf("stdout"));
    }

    static PrintWriter err() {
        return new PrintWriter(System.err, true, charsetOf("stderr"));
    }

    /** A console on Windows has a code page of its own. Java 17 names it in a property that begins with "sun". */
    private static Charset charsetOf(String stream) {
        String name = System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding"));
        return UserFiles.ON_WINDOWS && name != null && Charset.isSupported(name)
                ? Charset.forName(name)
                : Charset.defaultCharset();
    }

    /**
     * Throws {@link BadInput} if what was printed did not arrive, unless its reader stopped by choice, as head does. Java
     * swallows such errors, so a result that went nowhere would pass for a success.
     */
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
