package deadwater.hosts.pi.kernel;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.Allocation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real C library on ordinary files. The devices themselves are tried on the virtual Pi. */
@EnabledOnOs(OS.LINUX)
class NativeCallsTest {
    private static final Path NULL_DEVICE = Path.of("/dev/null");

    @TempDir
    Path folder;

    @Test
    void aRefusalNamesTheFileAndLeavesNoPort() {
        assertThatThrownBy(() -> new Spidev(NULL_DEVICE, 0, 1_000_000))
                .isInstanceOf(SystemCallFailure.class)
                .hasMessageStartingWith("/dev/null: ");
        assertThat(Evdev.open(folder.resolve("event0"))).isEmpty();
    }

    @Test
    void aReaderSleepsUntilThereIsAnEventOrItIsClosed() throws InterruptedException {
        BlockingQueue<Long> heard = new LinkedBlockingQueue<>();
        try (DeviceFile counter = new DeviceFile("eventfd", LibC.eventfd(0, 0))) {
            EventReader reader =
                    EventReader.start("test", counter, Long.BYTES, (bytes, at) -> heard.add(bytes.getLong(at)));
            LibC.eventfd_write(counter.descriptor(), 42);

            assertThat(heard.poll(60, SECONDS)).isEqualTo(42);
            reader.close();
        }
    }

    @Test
    void keysAreReportedWithoutTheirRepeats() throws IOException, InterruptedException {
        int[][] events = {
            {Abi.TYPE_KEY, 288, 1}, {Abi.TYPE_KEY, 288, 2}, {Abi.TYPE_KEY, 288, 0}, {0, 0, 0}, {0, Abi.EVENTS_LOST, 0}
        };
        ByteBuffer bytes = ByteBuffer.allocate(events.length * Abi.EVENT_BYTES).order(ByteOrder.nativeOrder());
        for (int[] event : events) {
            bytes.put(new byte[Abi.EVENT_TYPE])
                    .putShort((short) event[0])
                    .putShort((short) event[1])
                    .putInt(event[2]);
        }
        Recorder recorder = new Recorder();
        try (InputDevice device =
                Evdev.open(Files.write(folder.resolve("event0"), bytes.array())).orElseThrow()) {
            device.listen(recorder);

            assertThat(recorder.whenGone.poll(60, SECONDS)).containsExactly("288 true", "288 false", "lost");
        }
    }

    @Test
    void aCallAllocatesNothing() throws Exception {
        assertThat(Allocation.bytesInterpreted(Calls.class)).isZero();
    }

    static final class Calls implements Runnable {
        private final DeviceFile file = DeviceFile.open(NULL_DEVICE, Abi.READ_ONLY);
        private final GpioLine line = new GpioLine(file);
        private final Block buffer = new Block(Abi.EDGE_BYTES);

        @Override
        public void run() {
            line.set(line.level() == 0);
            LibC.read(file.descriptor(), buffer.address, buffer.size);
        }
    }

    private static final class Recorder implements InputDevice.Listener {
        final BlockingQueue<List<String>> whenGone = new LinkedBlockingQueue<>();
        private final List<String> heard = new ArrayList<>();

        @Override
        public void key(int code, boolean down) {
            heard.add(code + " " + down);
        }

        @Override
        public void axis(int code, int percent) {
            heard.add(code + " " + percent);
        }

        @Override
        public void eventsLost() {
            heard.add("lost");
        }

        @Override
        public void gone() {
            whenGone.add(heard);
        }
    }
}
