package deadwater.hosts.desktop;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import deadwater.Panels;
import deadwater.base.device.HardwareFault;
import java.awt.GraphicsEnvironment;
import org.junit.jupiter.api.Test;

/** The real window and terminal are driven by src/test/desktop/run. */
class WindowEmulatorTest {
    @Test
    void noScreenIsAFaultWithAWayOut() {
        assumeTrue(GraphicsEnvironment.isHeadless());
        assertThatThrownBy(() -> WindowEmulator.open(Panels.plain(8, 8), false))
                .isInstanceOf(HardwareFault.class)
                .hasMessageContaining("--display terminal");
    }
}
