package deadwater.hosts.desktop;

import deadwater.base.device.DirectionFilter;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Frontend;
import deadwater.leds.driver.EmulatedPanel;
import java.io.InputStream;
import java.io.PrintStream;

/** A handheld with no screen, pressed by a script on a simulated clock. It starts no thread. */
public final class MockEmulator implements Emulator {
    private final Handheld handheld;
    private final Frontend frontend;

    private MockEmulator(Handheld handheld, Frontend frontend) {
        this.handheld = handheld;
        this.frontend = frontend;
    }

    /** The script is read as the game polls the buttons, so a bad word is thrown from there. */
    public static MockEmulator open(EmulatedPanel panel, InputStream script, PrintStream out) {
        SimulatedClock clock = new SimulatedClock(System.currentTimeMillis());
        ScriptedButtons buttons = new ScriptedButtons(new Script(script), clock, new PanelPrinter(panel, out));
        return new MockEmulator(
                new Handheld(
                        new WatchedPanel(panel, buttons::drawn),
                        new DirectionFilter(buttons),
                        Speaker.SILENT,
                        clock,
                        Power.MAINS,
                        Watchdog.NONE),
                buttons);
    }

    @Override
    public Handheld handheld() {
        return handheld;
    }

    @Override
    public Frontend frontend() {
        return frontend;
    }

    /** The streams are the caller's, and stay open. */
    @Override
    public void close() {}
}
