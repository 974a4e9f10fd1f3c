package deadwater.cli;

import deadwater.bringup.Calibration;
import deadwater.bringup.SelfCheck;
import deadwater.config.ConfigKey;
import deadwater.core.BadInput;
import deadwater.device.HardwareFault;
import deadwater.device.Sound;
import deadwater.driver.Panel;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** The panel test at the game's start, and the calibration that it leads to. Whatever goes wrong, the game goes on. */
final class PanelSetUp {
    private PanelSetUp() {}

    /** Does what was asked for in the test. It leaves the rig fitted to the layout that is then in force. */
    static void follow(SelfCheck.Wish wish, Rig rig, CalibratedConfig config) {
        if (wish == SelfCheck.Wish.PLAY) {
            return;
        }
        Sound outcome = Sound.BUMP;
        try {
            if (wish == SelfCheck.Wish.FORGET) {
                config.forget();
                outcome = Sound.UNDO;
            } else if (calibrate(rig, config)) {
                outcome = Sound.WIN;
            }
        } catch (IOException | HardwareFault failure) {
            System.err.println("warning: No change of layout was kept. " + failure.getMessage());
        }
        rig.fit(config.inForce().panel());
        rig.handheld().speaker().play(outcome);
    }

    private static boolean calibrate(Rig rig, CalibratedConfig config) throws IOException {
        Panel probe = config.written().panel().probe();
        rig.fit(probe);
        Optional<Map<ConfigKey, String>> layout = Calibration.byButtons(rig.handheld(), probe);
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
