package deadwater.hosts.sdcard;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Workers;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.Progress;
import deadwater.hosts.disk.FolderStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BroughtSavesTest {
    private final List<String> logged = new ArrayList<>();

    @TempDir
    private Path card;

    @TempDir
    private Path data;

    @ParameterizedTest
    @ValueSource(
            strings = {"deadwater.save", "copies/deadwater.save", "levels/Deadwater (2).SAVE", "deadwater.save.txt"})
    void aSaveIsAddedToTheProgressWhereverItWasDropped(String name) throws IOException {
        change(progress -> progress.skip("shark-1"));
        bring(name, "\uFEFF" + saveThatSkips("zombie-1").replace("\n", "\r\n"));

        start();

        assertThat(saved()).contains("skipped shark-1", "skipped zombie-1");
        assertThat(logged).singleElement().asString().contains("has been added");
    }

    @Test
    void erasedProgressComesBackOnlyUnderANewName() throws IOException {
        bring("deadwater.save", saveThatSkips("zombie-1"));
        start();
        change(Progress::erase);

        start();
        assertThat(saved()).doesNotContain("zombie-1");

        bring("again.save", saveThatSkips("zombie-1"));
        start();
        assertThat(saved()).contains("zombie-1");
    }

    @Test
    void theCopyComesBackIfTheSaveIsDamaged() throws IOException {
        bring("copies/deadwater.save", saveThatSkips("zombie-1"));
        start();
        Files.writeString(data.resolve("deadwater.save"), saved().replace("zombie-1", "zombie-2"));
        Files.writeString(data.resolve("deadwater.save.bak"), "junk");

        start();

        assertThat(saved()).contains("zombie-1");
    }

    @Test
    void erasedProgressStaysErasedWhileTheBackupIsWhole() throws IOException {
        bring("deadwater.save", saveThatSkips("zombie-1"));
        start();
        change(Progress::erase);
        Files.writeString(data.resolve("deadwater.save"), "junk");

        start();

        assertThat(autosave(data).progress().isPassed("zombie-1")).isFalse();
    }

    @Test
    void aDamagedSaveIsNamedAndClutterIsNot() throws IOException {
        change(progress -> progress.skip("shark-1"));
        String before = saved();
        bring("deadwater.save", saveThatSkips("zombie-1").replace("zombie-1", "zombie-2"));
        bring("._deadwater.save", "from macOS");
        bring("copies/deadwater.save", "");

        start();

        assertThat(saved()).isEqualTo(before);
        assertThat(logged).singleElement().asString().contains("deadwater.save was not added");
    }

    @Test
    void aSaveThatCouldNotBeWrittenIsTriedAgain() throws IOException {
        bring("deadwater.save", saveThatSkips("zombie-1"));
        Path inTheWay = Files.createDirectory(data.resolve("deadwater.save"));
        start();
        Files.delete(inTheWay);

        start();

        assertThat(saved()).contains("zombie-1");
    }

    private void start() {
        BroughtSaves.join(new SdCard(card), new FolderStore(data), logged::add);
    }

    private void change(Consumer<Progress> change) {
        Autosave autosave = autosave(data);
        change.accept(autosave.progress());
        autosave.flush();
    }

    private String saveThatSkips(String id) {
        Progress progress = autosave(card.resolve("nowhere")).progress();
        progress.skip(id);
        return progress.text();
    }

    private Autosave autosave(Path folder) {
        return new Autosave(new FolderStore(folder), Workers.inline(logged::add), logged::add);
    }

    private void bring(String name, String text) throws IOException {
        Files.createDirectories(card.resolve(name).getParent());
        Files.writeString(card.resolve(name), text);
    }

    private String saved() throws IOException {
        return Files.readString(data.resolve("deadwater.save"));
    }
}
