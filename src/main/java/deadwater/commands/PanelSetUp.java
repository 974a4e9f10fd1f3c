package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Sound;
import deadwater.commands.bringup.Calibration;
import deadwater.commands.bringup.SelfCheck;
import deadwater.hosts.jvm.Loop;
import deadwater.leds.driver.Panel;
import java.io.IOException;

/** The panel test at the game's start, and the calibration that it leads to. Whatever goes wrong, the game goes on. */
final class PanelSetUp {
    private PanelSetUp() {}

    /** Runs the test and what it asks for, and leaves the back end set to the layout in force. False if nothing may follow. */
    static boolean run(Backend backend, LoadedConfig config) {
        SelfCheck test = new SelfCheck(backend.handheld());
        if (!Loop.run(test) || test.nextStep() == SelfCheck.NextStep.PLAY) {
            return !test.isStopped();
        }
        Sound outcome = Sound.BUMP;
        try {
            if (test.nextStep() == SelfCheck.NextStep.FORGET) {
                config.forget();
                outcome = Sound.UNDO;
            } else {
                Panel probe = config.written().panel().probe();
                backend.fit(probe);
                Calibration found = new Calibration(backend.handheld()).findLayout(probe);

                if (found.layout().isPresent()) {
                    config.keep(found.layout().get());
                    config.calibration().ifPresent(kept -> System.err.println("Panel: " + kept));
                    outcome = Sound.WIN;
                }
                if (found.isStopped()) {
                    return false;
                }
            }
        } catch (IOException | BadInput | HardwareFault failure) {
            System.err.println("warning: No change of layout was kept. " + failure.getMessage());
        }
        backend.fit(config.inForce().panel());
        backend.handheld().speaker().play(outcome);
        return true;
    }
}
