package deadwater.hosts.pi.kernel;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A GPIO line that reads its edges from an ordinary file. */
public final class RecordedLine {
    private RecordedLine() {}

    /** The edges rise and fall in turn, and each is timed at its own index. */
    public static GpioLine withEdges(int count, Path file) throws IOException {
        ByteBuffer edges = ByteBuffer.allocate(count * Abi.EDGE_BYTES).order(ByteOrder.nativeOrder());
        for (int edge = 0; edge < count; edge++) {
            edges.putLong(edge * Abi.EDGE_BYTES + Abi.EDGE_NANOS, edge);
            edges.putInt(edge * Abi.EDGE_BYTES + Abi.EDGE_KIND, Abi.RISING + edge % 2);
        }
        return new GpioLine(DeviceFile.open(Files.write(file, edges.array()), Abi.READ_ONLY));
    }
}
