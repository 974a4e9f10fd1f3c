package deadwater.desktop;

import deadwater.desktop.terminal.GameTerminal;
import deadwater.device.Clock;
import deadwater.device.Handheld;
import deadwater.device.HardwareFault;
import deadwater.device.Power;
import deadwater.device.Speaker;
import deadwater.device.Watchdog;
import deadwater.driver.EmulatedPanel;
import deadwater.host.SystemClock;
import deadwater.view.Frontend;

/** A handheld in a text terminal. It is silent: over SSH, the sound would come out of the wrong machine. */
public final class TerminalEmulator implements Emulator {
    private final GameTerminal terminal;
    private final Handheld handheld;

    private TerminalEmulator(EmulatedPanel panel) {
        Clock clock = new SystemClock();
        terminal = GameTerminal.open(panel.light().copy(), clock);
        handheld = new Handheld(
                new WatchedPanel(panel, () -> terminal.latched(panel.light())),
                terminal.buttons(),
                Speaker.SILENT,
                clock,
                Power.MAINS,
                Watchdog.NONE);
    }

    /**
     * Takes over the terminal until {@link #close}, or until the JVM ends. Log lines are held back for that long.
     *
     * @throws HardwareFault unless standard input and output are a terminal
     */
    public static TerminalEmulator open(EmulatedPanel panel) {
        return new TerminalEmulator(panel);
    }

    @Override
    public Handheld handheld() {
        return handheld;
    }

    @Override
    public Frontend frontend() {
        return terminal;
    }

    @Override
    public void close() {
        terminal.close();
    }
}
