package deadwater.hosts.desktop;

import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.HardwareFault;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.gui.View;
import deadwater.hosts.desktop.window.GameWindow;
import deadwater.hosts.desktop.window.ViewFile;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.EmulatedPanel;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import javax.sound.sampled.AudioSystem;

/** A handheld in a window, with the desktop's keyboard, mouse and audio. */
public final class WindowEmulator {
    private WindowEmulator() {}

    /** Whether there is a screen, and a Java that can use it. */
    public static boolean isAvailable() {
        try {
            return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
        } catch (AWTError | LinkageError e) {
            // DISPLAY names a server that is gone, or the JRE came without its window libraries.
            return false;
        }
    }

    /** Opens the window, or throws a {@link HardwareFault} if there is no screen for it. */
    public static Emulator open(EmulatedPanel panel, boolean kiosk, View view, Store dataFolder, Log log) {
        if (!isAvailable()) {
            throw new HardwareFault("Cannot open a window: there is no screen (check DISPLAY), or this Java is a"
                    + " headless one. Use --display terminal, or a desktop with a full JRE.");
        }
        Clock clock = new SystemClock();
        GameWindow window = new GameWindow(panel.light().copy(), clock, kiosk, view, new ViewFile(dataFolder, log));
        AudioSpeaker speaker = new AudioSpeaker(AudioSystem::getSourceDataLine);
        Display display = new WatchedPanel(panel, () -> window.latched(panel.light()));
        return new Emulator(Emulator.onMains(display, window.buttons(), speaker, clock), window, () -> {
            speaker.close();
            window.close();
        });
    }
}
