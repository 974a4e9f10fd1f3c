package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What a command line did. */
record Ran(int status, String out, String err) {
    static Ran here(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = CommandParser.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(words).map(Object::toString).toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    /** Runs a line of shell in a folder. In it, {@code deadwater} starts the game in a Java of its own. */
    static Ran inShell(Path folder, String line) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder(
                        "sh",
                        "-c",
                        "deadwater() { \"$JAVA\" -XX:TieredStopAtLevel=1 $OPTIONS " + Main.class.getName()
                                + " \"$@\"; }; " + line)
                .directory(folder.toFile());
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment()
                .put(
                        "CLASSPATH",
                        Arrays.stream(System.getProperty("java.class.path").split(":", -1))
                                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                                .collect(Collectors.joining(":")));
        shell.environment().keySet().removeAll(List.of("XDG_DATA_HOME", "STATE_DIRECTORY"));
        Process process = shell.start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Ran(process.waitFor(), out, err);
    }
}
