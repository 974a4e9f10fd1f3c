package deadwater.desktop;

import deadwater.device.Handheld;
import deadwater.view.Frontend;

/** A handheld made of software. */
public interface Emulator extends AutoCloseable {
    Handheld handheld();

    /** Takes what the emulator shows beside the LEDs. The LEDs themselves work without it. */
    Frontend frontend();

    /** Gives back the window or the terminal. Any thread may call it, and more than once. */
    @Override
    void close();
}
