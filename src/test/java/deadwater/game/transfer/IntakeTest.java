package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.store.FaultyStore;
import deadwater.base.store.FileEntry;
import deadwater.base.store.MemoryStore;
import deadwater.base.store.Store;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.hosts.disk.FolderStore;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntakeTest {
    private static final String DRAFT = "deadwater-draft 1\n";
    private static final String FLAWED = "shark: 0,0 1,0\n\nP..E\n";

    private final MemoryStore store = new MemoryStore();
    private final List<String> leftOut = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aLevelJoinsOnceAndReplacesNothing() {
        assertThat(take(file("reef.level", "P.E\n")).news())
                .containsExactly("The level is on the map, in the world OWN.");
        take(file("reef.level", "P..E\n"));
        assertThat(take(file("reef.level", "P..E\n")).news()).containsExactly("1 file was here already.");
        take(file(".hidden.txt", "P...E\n"));
        assertThat(take(file("no exit.level", "P..\n")).troubles()).hasSize(1);
        assertThat(store.texts)
                .isEqualTo(Map.of("reef.level", "P.E\n", "reef 2.level", "P..E\n", "hidden.txt.level", "P...E\n"));
    }

    @Test
    void draftsAndFlawedLevelsBecomeDrafts() {
        take(file("old.draft", "draft unsaved\r\nP.E\r\ndraft saved 1a file:/a.level\nPE\n"));
        assertThat(take(file("a.level", FLAWED)).summary())
                .singleElement()
                .asString()
                .contains("now a draft");
        assertThat(take(file("3.draft", "P.E\n")).summary()).containsExactly("3.draft: it does not begin like a draft");
        assertThat(store.texts.values()).containsExactly(DRAFT + "P.E\n", DRAFT + "PE\n", DRAFT + FLAWED);
    }

    @Test
    void aDraftFollowsItsLevelAndNeverLeadsOutOfOwn() throws IOException {
        store.write("a.level", "P....E\n");
        take(zip(
                "b.zip",
                "deadwater.save",
                save(),
                "levels/a.level",
                "PE\n",
                "drafts/1.draft",
                draftOf("a.level", "PE\n") + "P.E\n",
                "drafts/2.draft",
                draftOf("..%2Fb.level", "") + "P..E\n"));
        assertThat(store.texts)
                .containsEntry(".drafts/1.draft", draftOf("a+2.level", "PE\n") + "P.E\n")
                .containsEntry(".drafts/2.draft", DRAFT + "P..E\n");
    }

    @Test
    void aBackupGoesFromADiskToABrowserAndBackUnchanged() throws IOException {
        Store disk = new FolderStore(folder.resolve("first"));
        disk.write("deadwater.save", save());
        disk.write("a.level", "; a note\r\nPE\r\n");
        disk.write("Class/ada/1.level", "P.E\n");
        disk.write(".drafts/1.draft", draftOf("a.level", "; a note\r\nPE\r\n") + FLAWED);
        Files.copy(zip("Reef.zip", "Reef/1.level", "P..E\n").open(), folder.resolve("first/Reef.zip"));
        FileEntry backup = backUp(disk, Map.of());
        assertThat(unzip(backup))
                .containsOnlyKeys(
                        "deadwater.save",
                        "drafts/1.draft",
                        "levels/a.level",
                        "levels/Class/ada/1.level",
                        "levels/Reef/Reef/1.level");

        assertThat(take(backup).news()).hasSize(5);
        Store second = new FolderStore(folder.resolve("second"));
        assertThat(Intake.into(second, backUp(store, Map.of()), leftOut::add).troubles())
                .isEmpty();
        assertThat(unzip(backUp(second, Map.of()))).isEqualTo(unzip(backup));
        assertThat(stageIds(store)).hasSize(3).isEqualTo(stageIds(disk));

        Map<String, String> before = Map.copyOf(store.texts);
        for (Store again : List.of(store, disk, second)) {
            assertThat(Intake.into(again, backup, leftOut::add).summary())
                    .containsExactly("5 files were here already.");
        }
        assertThat(store.texts).isEqualTo(before);
        assertThat(leftOut).isEmpty();
    }

    @Test
    void aBackupHasUnwrittenDraftsAndNamesWhatItLeavesOut() throws IOException {
        store.write("deadwater.save", "deadwater-save 99\n");
        store.write(".drafts/1.draft", DRAFT + "PE\n");
        store.write(".drafts/2.draft", "torn");
        store.write(".drafts/last", ".drafts/1.draft\n");
        store.write("récif.level", "PE\n");
        assertThat(unzip(backUp(store, Map.of("1.draft", DRAFT + FLAWED))))
                .containsEntry("drafts/1.draft", DRAFT + FLAWED)
                .containsEntry("drafts/2.draft", "torn")
                .containsKey("levels/récif.level")
                .hasSize(4);
        assertThat(leftOut).singleElement().asString().contains("newer Deadwater");
    }

    @Test
    void aSaveMayHaveAnyLineEnding() {
        assertThat(take(file("a.save", save().replace('\n', '\r'))).troubles()).isEmpty();
        assertThat(store.texts.get("deadwater.save")).contains("skipped shark-1");
    }

    @Test
    void aFailingStoreClaimsNothing() throws IOException {
        FaultyStore full = new FaultyStore(store);
        full.fault = FaultyStore.FULL_DISK;
        FileEntry backup = zip(
                "b.zip",
                "deadwater.save",
                save(),
                "levels/a.level",
                "PE",
                "levels/P/1.level",
                "PE",
                "drafts/1.draft",
                DRAFT + "PE");
        Receipt receipt = Intake.into(full, backup, warning -> {});
        assertThat(receipt.news()).isEmpty();
        assertThat(receipt.troubles()).hasSize(4);
        assertThat(Intake.into(full, file("a.level", FLAWED), warning -> {}).summary())
                .containsExactly("a.level was not kept: No space left on device");
    }

    @Test
    void aPackIsCompletedOrElseNumbered() throws IOException {
        take(zip("Reef.zip", "1.level", "PE"));
        assertThat(take(zip("reef.zip", "1.level", "PE", "2.level", "P.E")).news())
                .containsExactly("The pack “Reef” is on the map, with 1 new level.");
        take(zip("Reef.zip", "1.level", "P..E"));
        take(zip("Reef.zip", "1.level", "P..E"));
        assertThat(store.texts).containsOnlyKeys("Reef/1.level", "Reef/2.level", "Reef 2/1.level");
    }

    @Test
    void noPathLeadsOutOfItsPack() throws IOException {
        take(zip("...zip", "../../a.level", "PE", "/b.level", "PE", "C:\\..\\c.level", "PE"));
        take(zip(".drafts.zip", "1.level", "PE"));
        assertThat(store.texts).containsOnlyKeys("__/a.level", "__/b.level", "__/C_/c.level", "drafts/1.level");
    }

    @Test
    void aBackupThatUnpacksToTooMuchBringsNothing() throws IOException {
        String[] members = new String[2 * 18];
        for (int i = 0; i < members.length; i += 2) {
            members[i] = i == 0 ? "deadwater.save" : "levels/" + i + ".level";
            members[i + 1] = "PE" + "\n".repeat((1 << 20) - 2);
        }
        assertThat(take(zip("b.zip", members)).summary())
                .containsExactly("b.zip: a backup may unpack to at most 16 MiB");
        assertThat(store.texts).isEmpty();
    }

    @Test
    void anEndlessFileOfDraftsIsCutShort() {
        assertThat(take(file("old.draft", "draft unsaved\nPE\n".repeat(6_000))).troubles())
                .hasSize(1);
        assertThat(store.texts).hasSize(1);
    }

    @Test
    void whatWouldNotBeOnTheMapIsRefused() throws IOException {
        IntStream.range(0, 500).forEach(i -> store.write(i + ".level", "PE"));
        IntStream.range(0, 32).forEach(i -> store.write(i + "/1.level", "PE"));
        assertThat(take(file("a.level", "P.E")).summary())
                .singleElement()
                .asString()
                .contains("OWN is full");
        assertThat(take(zip("a.zip", "1.level", "P.E")).summary())
                .singleElement()
                .asString()
                .contains("no room");
        assertThat(store.texts).hasSize(532);
    }

    private Receipt take(FileEntry file) {
        return Intake.into(store, file, leftOut::add);
    }

    private FileEntry backUp(Store from, Map<String, String> unwritten) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Backup(from, Saved.NOTHING, unwritten).writeTo(bytes, leftOut::add);
        return FileEntry.of(Backup.NAME, bytes.toByteArray());
    }

    private static List<String> stageIds(Store in) {
        Stream<World> worlds = UserLevelsReader.read(in.folder("")).worlds().stream();
        return worlds.flatMap(world -> world.stages().stream()).map(Stage::id).toList();
    }

    private static String save() {
        Progress progress = new Progress(Saved.NOTHING);
        progress.skip("shark-1");
        return progress.text();
    }

    private static String draftOf(String file, String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return "deadwater-draft 1 " + Long.toHexString(checksum.getValue()) + " " + file + "\n";
    }

    private static FileEntry file(String name, String text) {
        return FileEntry.of(name, text.getBytes(UTF_8));
    }

    static FileEntry zip(String name, String... pathsAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < pathsAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(pathsAndTexts[i]));
                zip.write(pathsAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return FileEntry.of(name, bytes.toByteArray());
    }

    private static Map<String, String> unzip(FileEntry file) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(file.open())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                texts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return texts;
    }
}
