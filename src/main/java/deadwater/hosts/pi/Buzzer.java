package deadwater.hosts.pi;

import com.pi4j.context.Context;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmType;
import com.pi4j.plugin.linuxfs.provider.pwm.LinuxFsPwmProvider;
import deadwater.base.device.HardwareFault;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A square wave on a pin's hardware PWM. The channel is claimed at the first call that finds it, because it can appear
 * and become writable well after boot. Every call does file I/O and may throw. Not thread-safe.
 */
class Buzzer {
    private static final int DUTY_PERCENT = 50;

    private final RaspberryPi board;
    private final Pin pin;
    private @Nullable Context pi4j;
    private @Nullable Pwm pwm;

    Buzzer(RaspberryPi board, Pin pin) {
        this.board = board;
        this.pin = pin;
    }

    void sound(int hertz) {
        pwm().on(DUTY_PERCENT, hertz);
    }

    /** Also ends a note that a killed game left on. */
    void silence() {
        // The kernel refuses to switch off a channel that has never been on.
        if (pwm().isOn()) {
            pwm().off();
        }
    }

    /** Never throws. If we cannot reach the buzzer, no earlier game can have left it on. */
    void silenceIfPresent() {
        try {
            silence();
        } catch (RuntimeException unreachable) {
            LoggerFactory.getLogger(Buzzer.class).debug("No buzzer to silence", unreachable);
        }
    }

    /** What to tell the user about an exception from this class. */
    String explain(RuntimeException failure) {
        return failure instanceof HardwareFault
                ? String.valueOf(failure.getMessage())
                : "The piezo on " + pin + " is silent: its PWM cannot be written."
                        + Remedy.of(" Run `deadwater doctor`.", "");
    }

    // The context is never shut down. It holds no thread or descriptor, and a channel that stays exported keeps the
    // permissions that udev gave it.
    private Pwm pwm() {
        if (pwm == null) {
            PwmChannel channel = PwmChannel.find(board, pin);
            if (pi4j == null) {
                String chips = String.valueOf(channel.chipFolder().getParent());
                pi4j = Contexts.of(LinuxFsPwmProvider.newInstance(chips, channel.chip()));
            }
            pwm = pi4j.pwm()
                    .create(Pwm.newConfigBuilder(pi4j)
                            .id("piezo")
                            .address(channel.channel())
                            .pwmType(PwmType.HARDWARE)
                            .build());
        }
        return pwm;
    }
}
