package deadwater.hosts.desktop;

import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Speaker;
import deadwater.hosts.desktop.terminal.GameTerminal;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.EmulatedPanel;

/** A handheld in a text terminal. It is silent: over SSH, the sound would come out of the wrong machine. */
public final class TerminalEmulator {
    private TerminalEmulator() {}

    /**
     * Takes over the terminal until it is closed, or until the JVM ends. Log lines are held back for that long.
     *
     * @throws HardwareFault unless standard input and output are a terminal
     */
    public static Emulator open(EmulatedPanel panel) {
        Clock clock = new SystemClock();
        GameTerminal terminal = GameTerminal.open(panel.light().copy(), clock);
        Display display = new WatchedPanel(panel, () -> terminal.latched(panel.light()));
        return new Emulator(
                Emulator.onMains(display, terminal.buttons(), Speaker.SILENT, clock), terminal, terminal::close);
    }
}
