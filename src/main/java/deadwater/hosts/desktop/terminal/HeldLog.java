package deadwater.hosts.desktop.terminal;

import deadwater.base.UserText;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Keeps the newest lines meant for standard error while the picture is up, to print them afterwards. Thread-safe. */
final class HeldLog extends OutputStream {
    static final int MAX_LINES = 500;

    private static final int RECENT_LINES = 4;

    private final Deque<String> lines = new ArrayDeque<>();
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();

    @Override
    public synchronized void write(int letter) {
        if (letter != '\n') {
            unfinished.write(letter);
            return;
        }
        if (lines.size() == MAX_LINES) {
            lines.removeFirst();
        }
        lines.addLast(unfinished.toString(StandardCharsets.UTF_8).stripTrailing());
        unfinished.reset();
    }

    /** The last few lines, oldest first and safe to print. */
    synchronized List<String> recent() {
        return lines.stream()
                .skip(Math.max(0, lines.size() - RECENT_LINES))
                .map(UserText::printable)
                .toList();
    }

    synchronized void printTo(PrintStream out) {
        lines.forEach(out::println);
        out.print(unfinished.toString(StandardCharsets.UTF_8));
    }
}
