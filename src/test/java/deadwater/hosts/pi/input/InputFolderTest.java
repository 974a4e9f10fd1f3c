package deadwater.hosts.pi.input;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.pi.kernel.InputDevice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** An empty file stands for a device that udev has not yet given to its group. */
@EnabledOnOs(OS.LINUX)
class InputFolderTest implements InputFolder.PlugListener {
    private final BlockingQueue<InputDevice> pluggedIn = new LinkedBlockingQueue<>();
    private final BlockingQueue<InputDevice> unplugged = new LinkedBlockingQueue<>();

    @TempDir
    Path dev;

    @Test
    void aDeviceThatIsThereAtTheStartIsReportedAtOnceAndClosedAtTheEnd() throws IOException {
        Files.writeString(Files.createDirectory(dev.resolve("input")).resolve("event0"), "usable");
        Files.writeString(dev.resolve("input/mice"), "usable");

        InputFolder.watch(dev, InputFolderTest::open, this).close();

        assertThat(pluggedIn).singleElement().matches(device -> ((FakeDevice) device).closed);
    }

    @Test
    void devicesComeAndGoWithTheirFolder() throws IOException, InterruptedException {
        InputFolder folder = InputFolder.watch(dev, InputFolderTest::open, this);
        for (int time = 0; time < 300; time++) {
            Path node =
                    Files.createFile(Files.createDirectory(dev.resolve("input")).resolve("event0"));
            Files.writeString(node, "usable");
            InputDevice device = pluggedIn.poll(60, SECONDS);
            assertThat(device).isNotNull();

            Files.delete(node);
            Files.delete(dev.resolve("input"));
            assertThat(unplugged.poll(60, SECONDS)).isSameAs(device);
        }
        folder.close();
        assertThat(pluggedIn).isEmpty();
    }

    @Override
    public boolean pluggedIn(InputDevice device) {
        return pluggedIn.add(device);
    }

    @Override
    public void unplugged(InputDevice device) {
        unplugged.add(device);
    }

    private static Optional<InputDevice> open(Path node) {
        return node.toFile().length() > 0 ? Optional.of(FakeDevice.encoder()) : Optional.empty();
    }
}
