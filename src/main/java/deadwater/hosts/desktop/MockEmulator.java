package deadwater.hosts.desktop;

import deadwater.base.device.DirectionFilter;
import deadwater.base.device.Display;
import deadwater.base.device.Speaker;
import deadwater.leds.driver.EmulatedPanel;
import java.io.InputStream;
import java.io.PrintStream;

/** A handheld with no screen, pressed by a script on a simulated clock. It starts no thread. */
public final class MockEmulator {
    private MockEmulator() {}

    /** The script is read as the game polls the buttons, so a bad word is thrown from there. */
    public static Emulator open(EmulatedPanel panel, InputStream script, PrintStream out) {
        SimulatedClock clock = new SimulatedClock(System.currentTimeMillis());
        ScriptedButtons buttons = new ScriptedButtons(new Script(script), clock, new PanelPrinter(panel, out));
        Display display = new WatchedPanel(panel, buttons::drawn);
        // The streams are the caller's, and stay open.
        return new Emulator(
                Emulator.onMains(display, new DirectionFilter(buttons), Speaker.SILENT, clock), buttons, () -> {});
    }
}
