package deadwater.hosts.desktop;

import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Power;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Frontend;
import deadwater.hosts.desktop.window.GameWindow;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.EmulatedPanel;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import javax.sound.sampled.AudioSystem;

/** A handheld in a window, with the desktop's keyboard, mouse and audio. */
public final class WindowEmulator implements Emulator {
    private final GameWindow window;
    private final AudioSpeaker speaker;
    private final Handheld handheld;

    private WindowEmulator(EmulatedPanel panel, boolean kiosk) {
        Clock clock = new SystemClock();
        window = new GameWindow(panel.light().copy(), clock, kiosk);
        speaker = new AudioSpeaker(AudioSystem::getSourceDataLine);
        handheld = new Handheld(
                new WatchedPanel(panel, () -> window.latched(panel.light())),
                window.buttons(),
                speaker,
                clock,
                Power.MAINS,
                Watchdog.NONE);
    }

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
    public static WindowEmulator open(EmulatedPanel panel, boolean kiosk) {
        if (!isAvailable()) {
            throw new HardwareFault("Cannot open a window: there is no screen (check DISPLAY), or this Java is a"
                    + " headless one. Use --display terminal, or a desktop with a full JRE.");
        }
        return new WindowEmulator(panel, kiosk);
    }

    @Override
    public Handheld handheld() {
        return handheld;
    }

    @Override
    public Frontend frontend() {
        return window;
    }

    @Override
    public void close() {
        speaker.close();
        window.close();
    }
}
