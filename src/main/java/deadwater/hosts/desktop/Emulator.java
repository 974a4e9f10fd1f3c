package deadwater.hosts.desktop;

import deadwater.base.device.Handheld;
import deadwater.game.model.Frontend;

/** A handheld made of software. */
public interface Emulator extends AutoCloseable {
    Handheld handheld();

    /** Takes what the emulator shows beside the LEDs. The LEDs themselves work without it. */
    Frontend frontend();

    /** Gives back the window or the terminal. Any thread may call it, and more than once. */
    @Override
    void close();
}
