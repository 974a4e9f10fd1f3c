package deadwater.hosts.desktop;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import deadwater.Panels;
import deadwater.base.device.HardwareFault;
import deadwater.gui.View;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.jvm.LocalServices;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The real window and terminal are driven by src/test/desktop/run. */
class WindowEmulatorTest {
    @Test
    void noScreenIsAFaultWithAWayOut() {
        assumeTrue(GraphicsEnvironment.isHeadless());
        assertThatThrownBy(() -> WindowEmulator.open(
                        Panels.plain(8, 8), false, View.AUTO, new FolderStore(Path.of("unused")), LocalServices.LOG))
                .isInstanceOf(HardwareFault.class)
                .hasMessageContaining("--display terminal");
    }
}
