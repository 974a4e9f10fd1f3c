package deadwater.hosts.pi.provider;

import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.spi.Spi;

/** What the game needs beyond Pi4J's API. Any provider whose ports add these methods can stand in for ours. */
public final class Pi4jExtension {
    /** Pi4J's events carry no time, and a listener that is called late would take a spike for a press. */
    public interface TimedInput extends DigitalInput {
        /** The time of the edge that is being reported to a listener, on the clock of {@link System#nanoTime}. */
        long edgeNanos();
    }

    /** Each of Pi4J's writes is one chip-select pulse and one system call, but a MAX7219 needs a pulse for each row. */
    public interface PulsedSpi extends Spi {
        /** Writes {@code length} bytes in each of several pulses, in one system call. False if that failed. */
        boolean writePulses(byte[] bytes, int length, int pulses);
    }

    private Pi4jExtension() {}
}
