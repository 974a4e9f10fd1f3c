package deadwater.hosts.pi.kernel;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.nio.file.Path;

/** An SPI port of the kernel's spidev driver. Not thread-safe. It allocates only when a message is its longest yet. */
public final class Spidev implements AutoCloseable {
    /** The most chip-select pulses in one message. */
    private static final int MAX_PULSES = 32;

    private final DeviceFile file;
    private final int hertz;
    private final NativeLong[] sendRequests = new NativeLong[MAX_PULSES + 1];
    private final Block transfers = new Block(MAX_PULSES * Abi.TRANSFER_BYTES);
    private Block data = new Block(1024);

    /** @throws SystemCallFailure if the device cannot be opened, or is no SPI port */
    public Spidev(Path device, int mode, int hertz) {
        this.hertz = hertz;
        for (int pulses = 0; pulses <= MAX_PULSES; pulses++) {
            sendRequests[pulses] = DeviceFile.request(Abi.SPI_SEND, pulses * Abi.TRANSFER_BYTES);
        }
        Block modeByte = new Block(1);
        modeByte.bytes.put(0, (byte) mode);
        file = DeviceFile.open(device, Abi.READ_WRITE);
        try {
            file.require(DeviceFile.request(Abi.SPI_SET_MODE), modeByte);
        } catch (SystemCallFailure noPort) {
            file.close();
            throw noPort;
        }
    }

    /** Sends one pulse, and keeps the bytes that come back during it. */
    public boolean transfer(byte[] sent, int sentOffset, byte[] received, int receivedOffset, int length) {
        boolean done = write(sent, sentOffset, length, 1);
        if (done) {
            data.bytes.get(0, received, receivedOffset, length);
        }
        return done;
    }

    /**
     * Sends {@code length} bytes in each of several chip-select pulses, in one system call. False if that failed. It
     * always receives too, because some kernels of the Pi 5 can end a transfer early if it only sends.
     */
    public boolean write(byte[] bytes, int offset, int length, int pulses) {
        if (data.bytes.capacity() < length * pulses) {
            data = new Block(length * pulses);
        }
        data.bytes.put(0, bytes, offset, length * pulses);
        for (int pulse = 0; pulse < pulses; pulse++) {
            int at = pulse * Abi.TRANSFER_BYTES;
            long address = Pointer.nativeValue(data.address) + (long) pulse * length;
            // On the last transfer the flag has the opposite meaning: the chip would stay selected.
            boolean deselect = pulse < pulses - 1;
            transfers
                    .bytes
                    .putLong(at + Abi.TRANSFER_SENT, address)
                    .putLong(at + Abi.TRANSFER_RECEIVED, address)
                    .putInt(at + Abi.TRANSFER_LENGTH, length)
                    .putInt(at + Abi.TRANSFER_HERTZ, hertz)
                    .put(at + Abi.TRANSFER_WORD_BITS, (byte) Byte.SIZE)
                    .put(at + Abi.TRANSFER_DESELECT, (byte) (deselect ? 1 : 0));
        }
        return file.control(sendRequests[pulses], transfers.address);
    }

    @Override
    public void close() {
        file.close();
    }
}
