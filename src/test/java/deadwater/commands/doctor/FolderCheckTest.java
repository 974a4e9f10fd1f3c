package deadwater.commands.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FolderCheckTest {
    private FakePi pi;
    private Path folder;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        pi = new FakePi(root);
        folder = root.resolve("home/saves");
    }

    @Test
    void aFolderThatCouldBeMadeIsFineAndIsNotMade() {
        assertThat(check(false)).isEqualTo("ok - " + folder);
        assertThat(folder.getParent()).doesNotExist();
    }

    @Test
    void whatStandsInTheWayIsNamed() throws IOException {
        pi.forbidden.add(pi.root);
        assertThat(check(false)).startsWith("failed - pi cannot write to " + pi.root + ",");

        Path file = pi.write("home", "");
        assertThat(check(false)).startsWith("failed - " + file + " is not a folder");
    }

    @Test
    void underSudoTheServicesFolderIsChecked() throws IOException {
        pi.installService();
        pi.user = "root";

        assertThat(check(false)).isEqualTo("ok - " + pi.root.resolve("var/lib/deadwater"));
    }

    @Test
    void aChosenFolderOutsideTheServicesSandboxIsAWarning() throws IOException {
        pi.installService();
        assertThat(check(true)).startsWith("warning").contains("ReadWritePaths=" + folder);

        folder = pi.root.resolve("var/lib/deadwater/second");
        assertThat(check(true)).startsWith("ok");
    }

    private String check(boolean chosen) {
        return FolderCheck.run(pi.board(), folder, chosen).toString();
    }
}
