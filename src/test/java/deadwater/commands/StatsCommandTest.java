package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsCommandTest {
    @TempDir
    Path folder;

    @Test
    void aKioskThatNobodyHasVisitedHasNoVisits() throws IOException {
        assertThat(Ran.here("stats", "--data-dir", folder).out()).contains("visits: 0");
        Files.writeString(folder.resolve("a.level"), "PE");
        assertThat(Ran.here("stats", "--data-dir", folder).out()).contains("visits: 0");
    }

    @Test
    void aMistypedFolderIsAnError() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "Not a data folder.");
        for (Path mistyped : List.of(folder, folder.resolve("kisok"), folder.resolve("notes.txt"))) {
            Ran ran = Ran.here("stats", "--data-dir", mistyped);
            assertThat(ran.status()).isEqualTo(Main.BAD_INPUT);
            assertThat(ran.out()).isEmpty();
            assertThat(ran.err()).contains(mistyped.toString());
        }
    }
}
