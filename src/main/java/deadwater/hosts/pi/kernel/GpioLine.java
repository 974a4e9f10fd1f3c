package deadwater.hosts.pi.kernel;

import com.sun.jna.NativeLong;

/** A claimed GPIO. Any thread may read or set it, which allocates nothing. */
public final class GpioLine implements AutoCloseable {
    private static final NativeLong GET_LEVELS = DeviceFile.request(Abi.GET_LEVELS);
    private static final NativeLong SET_LEVELS = DeviceFile.request(Abi.SET_LEVELS);

    private final DeviceFile file;
    private final Block levels = new Block(Abi.LEVELS_BYTES);

    GpioLine(DeviceFile file) {
        this.file = file;
        levels.bytes.putLong(Abi.LEVELS_MASK, 1);
    }

    /** 1 for high, 0 for low, or -1 if the line cannot be read, as after it has been closed. */
    public synchronized int level() {
        return file.control(GET_LEVELS, levels.address) ? (int) (levels.bytes.getLong(Abi.LEVELS_BITS) & 1) : -1;
    }

    /** False if the line could not be set. */
    public synchronized boolean set(boolean high) {
        levels.bytes.putLong(Abi.LEVELS_BITS, high ? 1 : 0);
        return file.control(SET_LEVELS, levels.address);
    }

    /** Reports every edge since the line was claimed. Call it at most once, and for an input only. */
    public void listen(EdgeListener listener) {
        file.listen(
                Abi.EDGE_BYTES,
                (bytes, at) -> listener.edge(
                        bytes.getInt(at + Abi.EDGE_KIND) == Abi.RISING, bytes.getLong(at + Abi.EDGE_NANOS)));
    }

    @Override
    public void close() {
        file.close();
    }

    /** Receives an input's changes, on a thread that is not the game's. */
    public interface EdgeListener {
        /**
         * Reports one edge.
         *
         * @param high the level after the edge. After a pulse that was too short to read, it is the same as before.
         * @param nanos when the interrupt came, on the clock of {@link System#nanoTime}
         */
        void edge(boolean high, long nanos);
    }
}
