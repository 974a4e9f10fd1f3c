package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Sound;
import deadwater.commands.bringup.Calibration;
import deadwater.commands.bringup.SelfCheck;
import deadwater.leds.driver.Panel;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** The panel test at the game's start, and the calibration that it leads to. Whatever goes wrong, the game goes on. */
final class PanelSetUp {
    private PanelSetUp() {}

    /** Does what was asked for in the test. It leaves the back end set to the layout that is then in force. */
    static void follow(SelfCheck.Wish wish, Backend backend, LoadedConfig config) {
        if (wish == SelfCheck.Wish.PLAY) {
            return;
        }
        Sound outcome = Sound.BUMP;
        try {
            if (wish == SelfCheck.Wish.FORGET) {
                config.forget();
                outcome = Sound.UNDO;
            } else if (calibrate(backend, config)) {
                outcome = Sound.WIN;
            }
        } catch (IOException | HardwareFault failure) {
            System.err.println("warning: No change of layout was kept. " + failure.getMessage());
        }
        backend.fit(config.inForce().panel());
        backend.handheld().speaker().play(outcome);
    }

    private static boolean calibrate(Backend backend, LoadedConfig config) throws IOException {
        Panel probe = config.written().panel().probe();
        backend.fit(probe);
        Optional<Map<ConfigKey, String>> layout = Calibration.byButtons(backend.handheld(), probe);
        if (layout.isPresent()) {
            try {
                config.keep(layout.get());
            } catch (BadInput notAllowed) {
                throw new IOException(notAllowed.getMessage(), notAllowed);
            }
            config.calibration().ifPresent(kept -> System.err.println("Panel: " + kept));
        }
        return layout.isPresent();
    }
}
