package deadwater.hosts.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelDropTest {
    @TempDir
    Path folder;

    @Test
    void aLevelWithNoNameTakesItsFiles() throws IOException {
        Path file = Files.writeString(folder.resolve("Reef.level"), "P.E");
        assertThat(LevelDrop.read(file).name()).isEqualTo("Reef");
    }

    @Test
    void aDraftAndASaveAreCalledWhatTheyAre() throws IOException {
        Path draft = Files.writeString(folder.resolve("1.draft"), "deadwater-draft 1\nP.E\n");
        assertThatThrownBy(() -> LevelDrop.read(draft)).hasMessageStartingWith("1.draft is a draft.");
        Path save = Files.writeString(folder.resolve("deadwater.save"), "deadwater-save 3\n");
        assertThatThrownBy(() -> LevelDrop.read(save)).hasMessageStartingWith("deadwater.save is progress");
    }

    @Test
    void aPackIsToldWhereItBelongs() throws IOException {
        Path zip = Files.createFile(folder.resolve("class.ZIP"));
        assertThatThrownBy(() -> LevelDrop.read(zip))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("data folder");
        assertThatThrownBy(() -> LevelDrop.read(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("data folder");
    }
}
