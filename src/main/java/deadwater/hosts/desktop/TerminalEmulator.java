package deadwater.hosts.desktop;

import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Frontend;
import deadwater.hosts.desktop.terminal.GameTerminal;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.EmulatedPanel;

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
