package deadwater.hosts.desktop.terminal;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.Request;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.driver.Light;
import java.io.IOError;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Size;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Joins the game to the terminal. Keys and drawing each have a thread, so a slow link never stalls the game. */
public final class GameTerminal implements Frontend, AutoCloseable {
    // How soon a new size or log line is noticed.
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Clock clock;
    private final Tty tty = new Tty();
    private final TypedButtons buttons = new TypedButtons();
    private final Thread painter = new Thread(() -> untilHangUp(this::paint), "terminal-painter");

    private volatile Light leds;
    private volatile ScreenCopy screen = ScreenCopy.FIRST;
    private volatile boolean closed;

    private interface TerminalWork {
        void run() throws IOException;
    }

    private GameTerminal(Light dark, Clock clock) {
        this.clock = clock;
        leds = dark;
    }

    public static GameTerminal open(Light dark, Clock clock) {
        GameTerminal game = new GameTerminal(dark, clock);
        Runtime.getRuntime().addShutdownHook(new Thread(game::close, "terminal-restorer"));
        Thread keys = new Thread(() -> game.untilHangUp(game::readKeys), "terminal-keys");
        keys.setDaemon(true);
        keys.start();
        game.painter.setDaemon(true);
        game.painter.start();
        return game;
    }

    public Buttons buttons() {
        return buttons;
    }

    /** Called by the game thread with what the chips show. */
    public void latched(Light light) {
        if (!leds.looksLike(light)) {
            leds = light.copy();
            LockSupport.unpark(painter);
        }
    }

    @Override
    public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
        ScreenCopy next = ScreenCopy.of(description, animation);
        buttons.watch(next);
        if (buttons.isAskingToQuit()) {
            next = next.withCaption(Text.TERMINAL_QUIT.get());
        }
        if (!next.equals(screen)) {
            screen = next;
            LockSupport.unpark(painter);
        }
    }

    @Override
    public @Nullable Request takeRequest() {
        return buttons.takeRequest();
    }

    @Override
    public void close() {
        closed = true;
        tty.close();
    }

    private void untilHangUp(TerminalWork job) {
        try {
            job.run();
        } catch (IOException | IOError | IllegalStateException e) {
            LoggerFactory.getLogger(GameTerminal.class).debug("The terminal has hung up or been closed", e);
        } finally {
            buttons.leave();
            clock.wake();
        }
    }

    private void readKeys() throws IOException {
        KeyReader reader = tty.keys();
        for (Keystroke key = reader.next(); key != null; key = reader.next()) {
            buttons.type(key, clock.millis());
            clock.wake();
        }
    }

    private void paint() {
        TerminalLayout drawn = null;
        while (!closed) {
            Size size = tty.size();
            TerminalLayout page = new TerminalLayout(leds, screen, tty.recentLog(), size.getColumns(), size.getRows());
            if (drawn == null || drawn.columns() != page.columns() || drawn.rows() != page.rows()) {
                tty.erase();
            }
            if (!page.equals(drawn)) {
                tty.draw(page.lines());
            }
            drawn = page;
            LockSupport.parkNanos(IDLE_NANOS);
        }
    }
}
