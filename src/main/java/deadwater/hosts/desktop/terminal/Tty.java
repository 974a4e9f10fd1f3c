package deadwater.hosts.desktop.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.device.HardwareFault;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalExt;
import org.jline.utils.AttributedString;
import org.jline.utils.OSUtils;
import org.slf4j.LoggerFactory;

/**
 * The process's terminal, raw and on its alternate screen until it is closed. Thread-safe.
 *
 * <p>Where it can, output bypasses JLine, whose own shutdown hook may close its writer before ours has restored the screen.
 */
final class Tty implements AutoCloseable {
    private static final String ENTER_SCREEN = "\033[?1049h";
    private static final String HIDE_CURSOR = "\033[?25l";
    private static final String LEAVE_SCREEN = "\033[m\033[2J\033[H\033[?25h\033[?1049l";
    private static final String ERASE_SCREEN = "\033[2J";
    private static final String ERASE_REST_OF_LINE = "\033[K";
    private static final String NO_TERMINAL = "Cannot draw in the terminal: standard input and output must both be"
            + " one, and TERM must not be 'dumb'. Over SSH, use ssh -t; from a script, use --display mock.";

    private final Terminal terminal;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final HeldLog log = new HeldLog();
    private final JobControl jobControl = new JobControl(this::giveBack, this::takeOver);
    private final Attributes cooked;
    private final Attributes raw;
    private List<AttributedString> shown = List.of();
    private boolean inGameMode;
    private boolean closed;

    /** @throws HardwareFault if there is no terminal */
    Tty() {
        terminal = systemTerminal();
        cooked = terminal.enterRawMode();
        raw = terminal.getAttributes();
        // Ctrl-C and Ctrl-Z become keys, so that the screen is put right before the game ends or stops.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        if (((TerminalExt) terminal).getProvider().isSystemStream(SystemStream.Error)) {
            System.setErr(new PrintStream(log, true, UTF_8));
        }
        jobControl.install();
        takeOver();
    }

    private static Terminal systemTerminal() {
        if (Terminal.TYPE_DUMB.equals(System.getenv("TERM"))) {
            throw new HardwareFault(NO_TERMINAL);
        }
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    // We send only what every terminal knows, and an unknown TERM makes JLine log a stack trace.
                    .type("xterm")
                    // As for output. With no locale, as over SSH, a Cyrillic letter would otherwise be lost.
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .dumb(false)
                    .graphemeCluster(false)
                    // Left to the JVM, a signal runs the shutdown hooks, which restore the terminal and save.
                    .nativeSignals(false)
                    .build();
        } catch (IOException | IllegalStateException e) {
            throw new HardwareFault(NO_TERMINAL, e);
        }
    }

    KeyReader keys() {
        return new KeyReader(terminal.reader(), this::redraw, jobControl::stopJob);
    }

    /** A serial line has no size, and is taken to be 80x24. */
    Size size() {
        Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? size : Size.of(80, 24);
    }

    List<String> recentLog() {
        return log.recent();
    }

    /** Erases the screen and draws all of it again, for when something else may have written on it. */
    private synchronized void redraw() {
        List<AttributedString> lines = shown;
        erase();
        draw(lines);
    }

    synchronized void erase() {
        shown = List.of();
        send(ERASE_SCREEN);
    }

    /** Sends only the lines that changed. */
    synchronized void draw(List<AttributedString> lines) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < Math.max(lines.size(), shown.size()); row++) {
            AttributedString line = row < lines.size() ? lines.get(row) : AttributedString.EMPTY;
            if (row >= shown.size() || !line.equals(shown.get(row))) {
                text.append("\033[").append(row + 1).append('H');
                text.append(line.toAnsi()).append(ERASE_REST_OF_LINE);
            }
        }
        shown = lines;
        send(text.toString());
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        giveBack();
        closed = true;
        System.setErr(err);
        try {
            terminal.close();
        } catch (IOException | IOError e) {
            LoggerFactory.getLogger(Tty.class).debug("The terminal has hung up", e);
        }
        log.printTo(err);
    }

    private synchronized void takeOver() {
        if (!closed) {
            setModes(raw);
            if (!inGameMode) {
                inGameMode = true;
                send(ENTER_SCREEN);
            }
            send(HIDE_CURSOR);
            redraw();
        }
    }

    private synchronized void giveBack() {
        if (inGameMode) {
            send(LEAVE_SCREEN);
            inGameMode = false;
            setModes(cooked);
        }
    }

    private void setModes(Attributes modes) {
        try {
            terminal.setAttributes(modes);
        } catch (IOError | IllegalStateException e) {
            LoggerFactory.getLogger(Tty.class).debug("The terminal has hung up or been closed", e);
        }
    }

    private void send(String text) {
        if (!inGameMode) {
            return;
        }
        if (OSUtils.IS_WINDOWS) {
            try {
                // A console there reads bytes by its code page, and JLine gives it characters.
                terminal.writer().print(text);
                terminal.flush();
                return;
            } catch (IllegalStateException closedByItsHook) {
                // What restores the screen is ASCII, which suits every code page.
            }
        }
        out.writeBytes(text.getBytes(UTF_8));
        out.flush();
    }
}
