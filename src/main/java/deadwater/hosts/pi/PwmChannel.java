package deadwater.hosts.pi;

import deadwater.base.device.HardwareFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where the kernel keeps a pin's PWM.
 *
 * @param chipFolder such as {@code /sys/class/pwm/pwmchip0}
 */
public record PwmChannel(Path chipFolder, int channel) {
    private static final String CHIP = "pwmchip";

    // Chips are numbered in the order that they appear, and a Pi 5's fan has one too, so go by the device's address.
    private static final String PI_5_HEADER = "1f00098000.pwm";
    private static final String OLDER_HEADER = "20c000.pwm";

    /** Finds the pin's channel, or throws a {@link HardwareFault} if the header's PWM is not switched on. */
    public static PwmChannel find(RaspberryPi board, Pin pin) {

        boolean lowPair = pin.bcm() == 12 || pin.bcm() == 13;
        int inPair = pin.bcm() % 2;
        for (Path chip : board.list("/sys/class/pwm", CHIP)) {
            String device = device(chip);
            if (device.contains(PI_5_HEADER)) {
                return new PwmChannel(chip, lowPair ? inPair : 2 + inPair);
            }
            if (device.contains(OLDER_HEADER)) {
                return new PwmChannel(chip, inPair);
            }
        }
        throw new HardwareFault("PWM is switched off, so the piezo is silent. " + fix(pin));
    }

    /** The number by which the PWM overlay gives this pin to the PWM. */
    public static int function(Pin pin) {
        return pin.bcm() == 12 || pin.bcm() == 13 ? 4 : 2;
    }

    /** The advice is to change the audio line, because one added at the end would be taken by the video overlay. */
    public static String fix(Pin pin) {
        return Remedy.of(
                "In " + BootConfig.FILE + ", have the line dtoverlay=pwm,pin=" + pin.bcm() + ",func=" + function(pin)
                        + " and change dtparam=audio=on to dtparam=audio=off. Then reboot, or set " + pin.key()
                        + " = none.",
                "The card has PWM only on GPIO 12. Wire the piezo there, and set " + pin.key() + " to 12, or to none.");
    }

    int chip() {
        return Integer.parseInt(String.valueOf(chipFolder.getFileName()).substring(CHIP.length()));
    }

    private static String device(Path chip) {
        try {
            return Files.readSymbolicLink(chip).toString();
        } catch (IOException notADevice) {
            return "";
        }
    }
}
