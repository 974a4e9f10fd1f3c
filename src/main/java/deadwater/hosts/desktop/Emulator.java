package deadwater.hosts.desktop;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Frontend;

/**
 * A handheld made of software.
 *
 * @param frontend takes what the emulator shows beside the LEDs, which work without it
 * @param closer closes the window or restores the terminal; any thread may run it, and more than once
 */
public record Emulator(Handheld handheld, Frontend frontend, Runnable closer) implements AutoCloseable {
    /** Hardware that runs on the mains and has no watchdog. */
    static Handheld onMains(Display display, Buttons buttons, Speaker speaker, Clock clock) {
        return new Handheld(display, buttons, speaker, clock, Power.MAINS, Watchdog.NONE);
    }

    @Override
    public void close() {
        closer.run();
    }
}
