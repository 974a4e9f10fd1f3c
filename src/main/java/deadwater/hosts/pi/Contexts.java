package deadwater.hosts.pi;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.provider.Provider;
import deadwater.base.device.HardwareFault;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Starts Pi4J. SPI, GPIO and PWM each get a context of their own, because one context takes chip select 0, GPIO 0 and
 * PWM channel 0 for the same address.
 */
final class Contexts {
    private Contexts() {}

    /** Auto-detection is left off: on a board that it does not know it picks mocks, whose writes all succeed. */
    static Context of(Provider<?, ?, ?>... providers) {
        return Pi4J.newContextBuilder().add(providers).build();
    }

    /** Runs a step that may load native code, and turns whatever it throws into one message that names the fix. */
    static <T> T explained(Supplier<T> step, Function<RuntimeException, String> causeAndFix) {
        try {
            return step.get();
        } catch (LinkageError e) {
            String folder = System.getProperty("jna.tmpdir", "~/.cache/JNA");
            throw new HardwareFault(
                    "JNA's native library did not load. It is unpacked to " + folder + ", which must be writable and"
                            + " not mounted noexec. To name another folder, run java with -Djna.tmpdir=DIR.",
                    e);
        } catch (RuntimeException e) {
            throw new HardwareFault(causeAndFix.apply(e), e);
        }
    }
}
