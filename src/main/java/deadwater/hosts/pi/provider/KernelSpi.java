package deadwater.hosts.pi.provider;

import com.pi4j.context.Context;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiBase;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiProvider;
import deadwater.hosts.pi.kernel.Spidev;
import deadwater.hosts.pi.provider.Pi4jExtension.PulsedSpi;
import java.nio.file.Path;
import java.util.Arrays;

/** Pi4J's {@link Spi} on spidev. As in Pi4J, a call returns the number of bytes, or -1 if it failed. */
final class KernelSpi extends SpiBase implements PulsedSpi {
    private static final int FAILED = -1;

    private final Spidev port;
    private final byte[] oneByte = new byte[1];

    KernelSpi(SpiProvider provider, SpiConfig config) {
        super(provider, config);
        Path device = Path.of("/dev/spidev" + config.bus().getBus() + "." + config.address());
        port = new Spidev(device, config.mode().getMode(), config.baud());
        isOpen = true;
    }

    @Override
    public boolean writePulses(byte[] bytes, int length, int pulses) {
        return port.write(bytes, 0, length, pulses);
    }

    @Override
    public int transfer(byte[] write, int writeOffset, byte[] read, int readOffset, int count) {
        return port.transfer(write, writeOffset, read, readOffset, count) ? count : FAILED;
    }

    @Override
    public int write(byte value) {
        oneByte[0] = value;
        return write(oneByte, 0, 1);
    }

    @Override
    public int write(byte[] data, int offset, int length) {
        return port.write(data, offset, length, 1) ? length : FAILED;
    }

    @Override
    public int read() {
        return read(oneByte, 0, 1) == FAILED ? FAILED : Byte.toUnsignedInt(oneByte[0]);
    }

    /** SPI cannot read without writing, so this sends zeros. */
    @Override
    public int read(byte[] buffer, int offset, int length) {
        Arrays.fill(buffer, offset, offset + length, (byte) 0);
        return transfer(buffer, offset, buffer, offset, length);
    }

    @Override
    public void close() {
        port.close();
        super.close();
    }

    @Override
    public Spi shutdown(Context context) {
        close();
        return this;
    }
}
