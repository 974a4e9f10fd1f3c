package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Workers;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.hosts.disk.FolderStore;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code export} and {@code import}, and a backup that is put in a data folder or on the card. */
class BackupCommandsTest {
    private static final String COPIES = Path.of("src/card/root/usr/libexec/deadwater/write-copies")
            .toAbsolutePath()
            .toString();

    @TempDir
    private Path folder;

    private Path backup;

    @BeforeEach
    void makeBackup() throws IOException {
        change("first", progress -> progress.skip("shark-1"));
        write("first/reef.level", "; a note\r\nP.E\r\n");
        write("first/Class/ada/1.level", "P..E\n");
        write("first/.drafts/1.draft", "deadwater-draft 1\nP...E\n");
        backup = folder.resolve("backup.zip");
        assertThat(run("first", "export", backup).status()).isZero();
    }

    @Test
    void importSaysWhatCameAndASecondTimeChangesNothing() throws IOException {
        assertThat(run("second", "import", backup).out())
                .contains("backup.zip: The pack “Class”", "The progress in", "The level is on the map", "1 draft is");
        assertThat(run("second", "import", backup).out()).contains("backup.zip: 4 files were here already.");
        assertThat(exported("second")).hasSize(4).isEqualTo(unzip(backup));
    }

    @ParameterizedTest
    @ValueSource(strings = {"win", "level", "draft", "moves", "damage"})
    void anEarlierBackupIsKeptIfTheFolderLacksAnyOfIt(String loss) throws IOException {
        change("first", progress -> {
            progress.recordWin("shark-2", Win.in(5, 5, true));
            progress.beginGame("shark-3", LevelFile.parse("a", "P..E"));
            progress.recordMove(Move.RIGHT);
        });
        Path earlier = folder.resolve("backup-earlier-1.zip");
        assertThat(run("first", "export", backup).err()).isEmpty();
        assertThat(earlier).doesNotExist();
        byte[] before = Files.readAllBytes(backup);
        switch (loss) {
            case "win" -> change("first", Progress::erase);
            case "level" -> Files.delete(folder.resolve("first/Class/ada/1.level"));
            case "draft" -> write("first/.drafts/1.draft", "deadwater-draft 1\nP.#E\n");
            case "moves" -> change("first", progress -> progress.forgetGame("shark-3"));
            default -> write("first/deadwater.save", "deadwater-save 99\n");
        }

        assertThat(run("first", "export", backup).err()).contains("is kept as " + earlier);
        assertThat(earlier).hasBinaryContent(before);
        assertThat(Files.readAllBytes(backup)).isNotEqualTo(before);
        assertThat(run("first", "export", backup).err()).doesNotContain("is kept as");
    }

    @Test
    void anOwnersLanguagesTravelAndReplaceNone() throws Exception {
        write("first/languages/nl.properties", "gui.share = Deel\n");
        write("first/languages/fr.properties.txt", "gui.share = Envoyer\n");
        write("second/languages/nl.properties", "gui.share = Delen\n");
        assertThat(run("first", "export", backup).status()).isZero();

        assertThat(run("second", "import", backup).out()).contains("languages/nl-2.properties");
        assertThat(run("second", "import", backup).out()).contains("6 files were here already");
        assertThat(run("third", "import", folder.resolve("first")).err()).isEmpty();

        assertThat(exported("second"))
                .containsEntry("languages/nl.properties", "gui.share = Delen\n")
                .containsEntry("languages/nl-2.properties", "gui.share = Deel\n")
                .containsEntry("languages/fr.properties", "gui.share = Envoyer\n");
        writeCopies("third");
        assertThat(run("fourth", "import", folder.resolve("card/copies")).err()).isEmpty();
        startCard();
        for (String restored : List.of("fourth", "data")) {
            assertThat(read(restored + "/languages/nl.properties")).isEqualTo("gui.share = Deel\n");
        }
    }

    @Test
    void namesakesDoNotMultiplyOnTheWayThereAndBack() throws IOException {
        write("second/reef.level", "P#\n.E\n");
        write("second/Class/1.level", "P#\n.E\n");
        for (int trip = 0; trip < 3; trip++) {
            for (List<String> way : List.of(List.of("first", "second"), List.of("second", "first"))) {
                exported(way.get(0));
                run(way.get(1), "import", folder.resolve("again.zip"));
            }
        }
        assertThat(exported("first").keySet())
                .filteredOn(name -> name.startsWith("levels/"))
                .hasSize(4);
    }

    @Test
    void aDataFolderOrADeeperZipOfItIsTakenWithItsDrafts() throws IOException {
        Path deep = zip(
                "deep.zip",
                Map.of(
                        "readme.txt",
                        "Notes",
                        "a/b/deadwater.save",
                        read("first/deadwater.save"),
                        "a/b/.drafts/1.draft",
                        "deadwater-draft 1\nP...E\n"));
        assertThat(run("second", "import", folder.resolve("first")).out()).contains("The progress in", "1 draft is");
        assertThat(run("third", "import", deep).out()).contains("The progress in", "1 draft is");
        assertThat(run("first", "export", deep).err()).contains("is not a backup");
    }

    @Test
    void aDataFolderWithNoSaveYetIsTakenWithItsDrafts() throws IOException {
        Path maker = Files.createDirectories(folder.resolve("maker/.drafts")).getParent();
        Files.writeString(maker.resolve(".drafts/1.draft"), "deadwater-draft 1\nP...E\n");
        Files.writeString(maker.resolve("a.level"), "P.E\n");

        assertThat(run("second", "import", maker).out()).contains("1 draft is");
        assertThat(read("second/a.level")).isEqualTo("P.E\n");
        assertThat(run("maker", "import", maker).out()).contains("2 files were here already");
    }

    @Test
    void twoNamesThatADiskTakesForOneAreBothKept() throws IOException {
        Path pack = zip("Odd.zip", Map.of("c*.level", "PE\n", "c?.level", "P.E\n"));
        assertThat(run("second", "import", pack).out()).contains("2 new levels");
        assertThat(run("second", "import", pack).out()).contains("here already");
    }

    @Test
    void movesThatAreLeftOutAreNotSaidToBeHere() throws IOException {
        for (String data : List.of("first", "second")) {
            change(data, progress -> {
                progress.beginGame("c", LevelFile.parse("c", "P..E"));
                progress.recordMove(data.equals("first") ? Move.WAIT : Move.RIGHT);
            });
        }
        assertThat(run("first", "import", folder.resolve("second/deadwater.save"))
                        .out())
                .contains("Your own unfinished games")
                .doesNotContain("here already");
    }

    @Test
    void aBadFileDoesNotStopTheOthers() throws IOException {
        Ran ran = run("second", "import", folder.resolve("gone.zip"), write("a.save", "junk"), write("b.level", "PE"));

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("gone.zip: no such file", "a.save was not added");
        assertThat(ran.out().lines().skip(1)).singleElement().asString().contains("b.level: The level is on the map");
    }

    @Test
    void exportHasTheStoredSaveAndTheDraftsOfTheFirstRelease() throws IOException {
        change("first", progress -> progress.beginGame("c", LevelFile.parse("c", "P.E")));
        write("first/deadwater.draft", "draft unsaved\nPE\n");

        assertThat(exported("first"))
                .containsEntry("deadwater.save", read("first/deadwater.save"))
                .containsKey("drafts/deadwater.draft");
    }

    @Test
    void exportReplacesOnlyABackup() throws IOException {
        Path pack = folder.resolve("pack.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(pack))) {
            zip.putNextEntry(new ZipEntry("1.level"));
            zip.putNextEntry(new ZipEntry("deadwater.save"));
        }
        for (Path other : new Path[] {pack, write("notes.zip", "notes"), folder.resolve("first/reef.level")}) {
            byte[] before = Files.readAllBytes(other);
            assertThat(run("first", "export", other).status()).isEqualTo(2);
            assertThat(other).hasBinaryContent(before);
        }
        assertThat(run("no such folder", "export", backup).status()).isEqualTo(2);
        assertThat(unzip(backup)).hasSize(4);
        assertThat(run("first", "export", backup).status()).isZero();
    }

    @Test
    void exportNamesWhatItLeavesOut() throws IOException {
        write("first/deadwater.save", "deadwater-save 99\n");
        write("first/torn.zip", "junk");

        Ran ran = run("first", "export", folder.resolve("partial.zip"));

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).contains("newer Deadwater", "torn.zip");
    }

    @Test
    void theSecondFolderOfLevelsIsBackedUpAndNotCopiedAgain() throws IOException {
        write("more/reef.level", "P....E\n");
        write("more/Visit/1.level", "P.....E\n");
        run("first", "export", backup, "--levels-dir", folder.resolve("more"));
        assertThat(unzip(backup)).containsKeys("levels/reef.level", "levels/reef 2.level", "levels/Visit/1.level");

        run("first", "import", backup, "--levels-dir", folder.resolve("more"));

        assertThat(folder.resolve("first/Visit")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/Mine.zip", "card/Mine.zip", "card/levels/Mine.zip", "card/copies/Mine.zip"})
    void aBackupThatIsPutInAFolderIsTakenInOnce(String place) throws Exception {
        Files.createDirectories(folder.resolve(place).getParent());
        Files.copy(backup, folder.resolve(place));

        assertThat(startCard().err()).contains("Mine.zip: The pack “Class”");
        assertThat(exported("data")).isEqualTo(unzip(backup));
        assertThat(onCard("doctor").out()).contains("files: ok").doesNotContain("Mine");

        deleteAndErase();
        assertThat(startCard().err()).isEmpty();
        assertThat(exported("data")).containsOnlyKeys("deadwater.save", "levels/Class/ada/1.level");
        assertThat(read("data/deadwater.save")).doesNotContain("shark-1");
    }

    @Test
    void theOldCardsCopiesRestoreAReflashedCardOnce() throws Exception {
        Files.delete(folder.resolve("first/Class/ada/1.level"));
        writeCopies("first");

        startCard();
        assertThat(exported("data")).containsKeys("levels/reef.level", "drafts/1.draft");
        assertThat(unzip(backup)).containsAllEntriesOf(exported("data"));

        writeCopies("data");
        deleteAndErase();
        startCard();
        assertThat(exported("data")).containsOnlyKeys("deadwater.save");
        assertThat(read("data/deadwater.save")).doesNotContain("shark-1");
    }

    @Test
    void aCardDoesNotTakeItsOwnCopiesOfDeletedLevels() throws Exception {
        run("data", "import", backup);
        writeCopies("data");
        deleteAndErase();

        assertThat(startCard().err()).isEmpty();
        assertThat(exported("data")).containsOnlyKeys("deadwater.save", "levels/Class/ada/1.level");
    }

    private void deleteAndErase() throws IOException {
        Files.delete(folder.resolve("data/reef.level"));
        Files.delete(folder.resolve("data/.drafts/1.draft"));
        change("data", Progress::erase);
    }

    private Ran startCard() throws Exception {
        return onCard("play --display mock");
    }

    private Ran onCard(String command) throws Exception {
        write("card/deadwater.conf", "build = none\n");
        return Ran.inShell(
                folder, "export LC_ALL=C.UTF-8 DEADWATER_CARD=card STATE_DIRECTORY=data; deadwater " + command);
    }

    private void writeCopies(String data) throws Exception {
        Files.createDirectories(folder.resolve("card/levels"));
        assertThat(write("bin/mount", "#!/bin/sh\n").toFile().setExecutable(true))
                .isTrue();
        String environment = "PATH=$PWD/bin:$PATH DEADWATER_CARD=card RUNTIME_DIRECTORY=bin STATE_DIRECTORY=" + data;
        assertThat(Ran.inShell(folder, environment + " '" + COPIES + "'").err()).isEmpty();
    }

    private Ran run(String data, String command, Object... rest) {
        Object[] words = {command, "--config", "/dev/null", "--data-dir", folder.resolve(data)};
        return Ran.here(Stream.concat(Stream.of(words), Stream.of(rest)).toArray());
    }

    private Map<String, String> exported(String data) throws IOException {
        Files.deleteIfExists(folder.resolve("again.zip"));
        assertThat(run(data, "export", folder.resolve("again.zip")).err()).isEmpty();
        return unzip(folder.resolve("again.zip"));
    }

    private void change(String data, Consumer<Progress> change) {
        Autosave autosave = new Autosave(new FolderStore(folder.resolve(data)), Workers.inline(line -> {}), line -> {});
        change.accept(autosave.progress());
        autosave.flush();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private Path zip(String name, Map<String, String> texts) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, String> text : texts.entrySet()) {
                zip.putNextEntry(new ZipEntry(text.getKey()));
                zip.write(text.getValue().getBytes(UTF_8));
            }
        }
        return folder.resolve(name);
    }

    private static Map<String, String> unzip(Path file) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                texts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return texts;
    }
}
