package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.LateWorkers;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.session.Catalog;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserLevelsReaderTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyOrMissingFolderHasNothingToSay() {
        assertThat(UserFiles.levelsIn(folder)).isEqualTo(UserLevels.EMPTY);
        assertThat(UserFiles.levelsIn(folder.resolve("missing"))).isEqualTo(UserLevels.EMPTY);
    }

    @Test
    void looseFilesAreOwnAndEachFolderOrZipIsAWorld() throws IOException {
        write("a.level", "name: First\nPE");
        write("b with blanks.LEVEL", "PE");
        write("Class 10/ada/one.level", "PE");
        write("Class 10/README.txt", "Levels by class 10");
        zip("class 9.ZIP", UTF_8, "class 9/two.level", "__MACOSX/class 9/._two.level");
        write("photos/cat.jpg", "not a level");

        UserLevels userLevels = UserFiles.levelsIn(folder);
        assertThat(userLevels.worlds()).extracting(World::name).containsExactly("OWN", "class 9", "Class 10");
        assertThat(userLevels.worlds().stream().map(UserLevelsReaderTest::names))
                .containsExactly(List.of("First", "b with blanks"), List.of("two"), List.of("one"));
        assertThat(userLevels.passedOver()).isEmpty();
        assertThat(userLevels.worlds().get(1).isCalled(" CLASS 9.zip")).isTrue();
        assertThat(userLevels.worlds().get(1).isCalled("class")).isFalse();
    }

    @Test
    void filesSortAsPeopleCount() throws IOException {
        List<String> names = List.of(
                "1", "2", "03", "10", "99999999999999999999", "apple", "Apple 2", "apple 10", "b", "Éclair", "zoo");
        for (String name : names) {
            write(name + ".level", "PE");
        }
        assertThat(names(onlyWorld())).isEqualTo(names);
    }

    /** The ids are those that the first release, 6b68a6d, gives these files. */
    @Test
    void releasedLevelsKeepTheirIds() throws IOException {
        write("a.level", "name: First\nPE\n");
        write("b with blanks.LEVEL", "PE\n");
        write("café.level", "PE");
        write("pasted.level", "name:\u00A0Pasted\u00A0name\u00A0\nPE\n");
        String rules = "\uFEFFNAME : Alles/move: slide/zombie: grab/hungry: yes/shark: 0,1 3,1 3,2/PE11/0000/z#.0/";
        write("rules.level", rules.replace("/", "\r\n"));
        assertThat(ids(onlyWorld()))
                .containsExactly("own-dd8f3779", "own-1c33b4a3", "own-5d3dbfde", "own-e8002f2f", "own-1b2dc317");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "C.UTF-8"})
    @EnabledOnOs(OS.LINUX)
    void idsDoNotDependOnTheLocale(String locale) throws Exception {
        write("café.level", "PE");
        zip("Écoles.zip", UTF_8, "été.level");
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                PrintIds.class.getName(),
                folder.toString());
        java.environment().put("LC_ALL", locale);
        assertThat(new String(java.start().getInputStream().readAllBytes(), UTF_8))
                .isEqualTo("[own-5d3dbfde][pack-73167da6-e385802f]");
    }

    static final class PrintIds {
        public static void main(String[] args) {
            UserFiles.levelsIn(Path.of(args[0])).worlds().forEach(world -> System.out.print(ids(world)));
        }
    }

    @Test
    void anIdFollowsThePuzzleAndNotItsSpelling() throws IOException {
        assertThat(idOf("P.E")).isEqualTo(idOf("; a note\r\n p0e \r\n")).isNotEqualTo(idOf("P..E"));
        assertThat(idOf("P.E")).isEqualTo(idOf("author: Ada\n[P, 0, E]"));
    }

    @Test
    void unpackingAZipKeepsItsStarsAndMakesNoSecondWorld() throws IOException {
        zip("Reef.zip", UTF_8, "Reef/1.level", "Reef/ada/1.level");
        List<String> zipped = ids(onlyWorld());
        write("reef/1.level", "PE");
        write("reef/ada/1.level", "PE");
        assertThat(ids(onlyWorld())).isEqualTo(zipped).hasSize(2).doesNotHaveDuplicates();
        assertThat(reasons()).singleElement().asString().contains("has the same name");
    }

    @Test
    void zipsAreReadHoweverTheirNamesAreWritten() throws IOException {
        zip("1.zip", Charset.forName("IBM437"), "café.level");
        zip("2.zip", UTF_8, "Pack\\10.level", "Pack\\2.level", "__MACOSX\\Pack\\._2.level");
        zip("3.zip", UTF_8, "./", "./a.level", "/b.level", "../c.level", "d//./é.level");
        assertThat(reasons()).isEmpty();
        assertThat(UserFiles.levelsIn(folder).worlds().stream().map(UserLevelsReaderTest::names))
                .containsExactly(List.of("café"), List.of("2", "10"), List.of("a", "b", "c", "é"));
    }

    /** The ids are those that 7af81f8 gives these files, whose names it read in other ways. */
    @Test
    void levelsWithRareNamesKeepTheirIds() throws IOException {
        write("a\u200Db.level", "PE");
        write("joiner.level", "name: 🧟\u200D♂\uFE0F Reef\nPE");
        write("pack/joiner.level", "name: 🧟\u200D♂\uFE0F Reef\nPE");
        write("pack/sheet.level", "name: Reef,,\nP,0,E");
        zip("win.zip", Charset.forName("IBM437"), "café.level", "win\\2.level");
        assertThat(UserFiles.levelsIn(folder).worlds().stream().flatMap(world -> ids(world).stream()))
                .containsExactlyInAnyOrder(
                        "own-dcab845",
                        "own-cd007b93",
                        "pack-97de5e23-cd007b93",
                        "pack-97de5e23-a22a2b6",
                        "pack-b0ca3b76-fe3565eb",
                        "pack-b0ca3b76-433607b4");
    }

    @Test
    void aDamagedZipIsRefusedOrReadWhole() throws IOException {
        zip("a.zip", UTF_8, "a.level");
        byte[] whole = Files.readAllBytes(file("a.zip"));
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) 0xC1;
            Files.write(file("a.zip"), damaged);
            UserLevels userLevels = UserFiles.levelsIn(folder);
            assertThat(userLevels.worlds().size() + userLevels.passedOver().size())
                    .isOne();
            assertThat(userLevels.worlds())
                    .allMatch(world -> world.stages().get(0).level().exit() == 1);
        }
    }

    @Test
    void onlySoManyBrokenFilesAreNamed() throws IOException {
        String[] names = new String[UserLevelsReader.MAX_REASONS + 3];
        Arrays.setAll(names, i -> i + ".level.txt");
        zip("a.zip", UTF_8, names);
        assertThat(reasons())
                .hasSize(UserLevelsReader.MAX_REASONS + 1)
                .last()
                .asString()
                .contains(": 3 more files");
    }

    @Test
    void everyFileThatIsPassedOverHasItsReason() throws IOException {
        write("broken.level", "PE\n...");
        write("maze.txt", "P.E");
        write("x.level.txt", "anything");
        write("damaged.zip", "not a zip");
        write("more.7z", "");
        write("pack/bad\033.level", "P");
        write("pack/1/2/3/4/5/deep.level", "PE");
        zip("nested.zip", UTF_8, "inner.zip");
        zip("photos.zip", UTF_8);
        write("._a.level", "macOS wrote this");
        write("a.level~", "PE");
        write("notes.txt", "not a level");
        write("deadwater.draft", "draft unsaved\nPE");

        assertThat(UserFiles.levelsIn(folder).worlds()).isEmpty();
        assertThat(reasons())
                .containsExactly(
                        "broken.level:2: rows of unequal length: this one has 3 cells, the first has 2",
                        "maze.txt: the name does not end in .level; rename it, and make sure that it is plain text",
                        "more.7z: only a .zip can be opened; unpack this into a folder",
                        "x.level.txt: the name does not end in .level; rename it, and make sure that it is plain text",
                        "damaged.zip: it is damaged, has a password or is not a zip; make it again, or unpack it"
                                + " into a folder",
                        "nested.zip/inner.zip: a zip inside a zip is not opened",
                        "pack/1/2/3/4/5: folders are searched only 4 deep",
                        "pack/bad?.level: no exit (E); a level has exactly one",
                        "photos.zip: it holds no .level files");
    }

    @Test
    void aFaultIsLoggedOnce() throws IOException {
        write("x.level.txt", "PE");
        List<String> log = new ArrayList<>();
        Catalog catalog = new Catalog(
                () -> UserFiles.levelsIn(folder), "", new LateWorkers(), log::add, new Progress(Saved.NOTHING));
        write("y.level", "P");
        catalog.readAgain();
        assertThat(String.join("\n", log)).hasLineCount(2).contains("x.level.txt: the name", "y.level: no exit");
    }

    @Test
    void ownTakesFiveHundredLevelsAndAPackNinetyNine() throws IOException {
        for (int i = 1; i <= 501; i++) {
            write(i + ".level", "PE");
            write("pack/" + Math.min(i, 100) + ".level", "PE");
        }
        assertThat(UserFiles.levelsIn(folder).worlds())
                .extracting(world -> world.stages().size())
                .containsExactly(500, 99);
        assertThat(String.join("\n", reasons()))
                .hasLineCount(2)
                .contains("only the first 500 of 501", "only the first 99 of 100");
    }

    @Test
    void packsAreLimitedInNumber() throws IOException {
        for (int i = 1; i <= 33; i++) {
            write(i + "/a.level", "PE");
        }
        assertThat(UserFiles.levelsIn(folder).worlds()).hasSize(32);
        assertThat(reasons()).containsExactly("33: only the first 32 packs are read");
    }

    @Test
    void packsAreLimitedInSize() throws IOException {
        for (int i = 1; i <= 3; i++) {
            write("pack/" + i + ".level", "PE" + "\n".repeat((256 << 10) - 2));
        }
        Files.write(folder.resolve("huge.zip"), new byte[(16 << 20) + 1]);
        assertThat(names(onlyWorld())).containsExactly("1", "2");
        assertThat(reasons())
                .containsExactly(
                        "huge.zip: the zip is over 16 MiB",
                        "pack: not read to its end, as the packs have over 512 KiB of level text");
    }

    @Test
    void aSearchGivesUpAmongTooManyFiles() throws IOException {
        String[] names = new String[LevelFinder.MAX_ENTRIES + 1];
        Arrays.setAll(names, i -> i + ".jpg");
        zip("many.zip", UTF_8, names);
        assertThat(reasons()).containsExactly("many.zip: not read, as a pack may have only 5000 files and folders");
    }

    // By way of a URI, so that the name's bytes are UTF-8 in whatever locale the tests run.
    private Path file(String name) throws IOException {
        String escaped = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
        Path file = Path.of(URI.create(folder.toUri() + escaped));
        Files.createDirectories(file.getParent());
        return file;
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(file(name), text);
    }

    private void zip(String name, Charset names, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file(name)), names)) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write("PE".getBytes(UTF_8));
            }
        }
    }

    private String idOf(String text) throws IOException {
        write("a.level", text);
        return ids(onlyWorld()).get(0);
    }

    private World onlyWorld() {
        List<World> worlds = UserFiles.levelsIn(folder).worlds();
        assertThat(worlds).hasSize(1);
        return worlds.get(0);
    }

    private List<String> reasons() {
        return UserFiles.levelsIn(folder).passedOver().stream()
                .map(reason -> reason.replace(folder + "/", ""))
                .toList();
    }

    private static List<String> names(World world) {
        return world.stages().stream().map(stage -> stage.level().name()).toList();
    }

    private static List<String> ids(World world) {
        return world.stages().stream().map(Stage::id).toList();
    }
}
