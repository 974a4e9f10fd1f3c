package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditCommandTest {
    private static final String MOCK = " --display mock --config /dev/null --data-dir data";

    @TempDir
    Path folder;

    @Test
    void makesAFileThatDoesNotExistYet() throws Exception {
        Ran ran = Ran.inShell(folder, "echo up up up a menu choose SAVE | deadwater edit new.level" + MOCK);
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(Files.readString(folder.resolve("new.level"))).startsWith("...#...\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            broken.level | no  | broken.level:2: rows of unequal length
            brokn        | no  | brokn: no such file; to make a new level, give a name that ends in .level
            new.level    | yes | a kiosk has no editor
            """)
    void refusesBeforeAnythingOpens(String file, String kiosk, String message) throws Exception {
        Files.writeString(folder.resolve("broken.level"), "PE\n...");
        Ran ran = Ran.here("edit", folder.resolve(file), "--config", "/dev/null", "--kiosk=" + kiosk);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
    }
}
