package deadwater.hosts.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.game.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDropTest {
    @TempDir
    Path folder;

    private final List<Request> requests = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();

    @Test
    void aLevelWithNoNameTakesItsFiles() throws IOException {
        drop(Files.writeString(folder.resolve("Reef.level"), "P.E"));
        assertThat(((Request.PlayLevel) requests.get(0)).level().name()).isEqualTo("Reef");
    }

    @Test
    void aBrokenLevelIsNamedWithoutItsFolder() throws IOException {
        drop(Files.writeString(folder.resolve("Reef.level"), "P.."));
        assertThat(requests).isEmpty();
        assertThat(messages).singleElement().asString().startsWith("Reef.level: no exit");
    }

    @Test
    void everyOtherKindAndSeveralLevelsAreTakenIn() throws IOException {
        drop(Files.writeString(folder.resolve("1.draft"), "deadwater-draft 1\nP.E\n"));
        drop(Files.writeString(folder.resolve("deadwater.save"), "deadwater-save 3\n"));
        drop(Files.createFile(folder.resolve("class.ZIP")));
        drop(folder);
        drop(folder.resolve("a.level"), folder.resolve("b.level"));
        assertThat(requests).hasSize(5).hasOnlyElementsOfType(Request.TakeIn.class);
    }

    private void drop(Path... files) {
        FileDrop.open(List.of(files), false, requests::add, (message, isTrouble) -> messages.add(message), lines -> {});
    }
}
