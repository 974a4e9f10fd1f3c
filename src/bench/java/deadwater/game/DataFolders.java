package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.game.progress.Period;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Visits;
import deadwater.game.progress.Win;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.hosts.disk.DiskEntry;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the data folders that {@link MapCost} measures. Names have an emoji, which doubles what Java's text takes. */
final class DataFolders {
    private static final Random RANDOM = new Random(1);

    private DataFolders() {}

    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]);
        fill(root.resolve("usual"), 20, number -> level(9), 2, 20);
        fill(root.resolve("tenfold"), 200, number -> level(9), 20, 20);

        Path boards = root.resolve("boards");
        fill(boards, 500, number -> level(number < 245 ? 64 : 7), 32, 99);
        addTrouble(boards);
        addSave(boards);

        Path words = root.resolve("words");
        fill(words, 500, number -> level(7).replace("Reef", number == 499 ? "x".repeat(1_000_000) : "Reef"), 32, 99);
        addTrouble(words);
        addSave(words);
    }

    private static void fill(Path folder, int own, IntFunction<String> ownLevel, int packs, int levelsInPack)
            throws IOException {
        Files.createDirectories(folder);
        for (int number = 0; number < own; number++) {
            Files.writeString(folder.resolve(number + ".level"), ownLevel.apply(number));
        }
        for (int pack = 0; pack < packs; pack++) {
            zip(folder.resolve("pack " + pack + ".zip"), levelsInPack, i -> i + ".level", i -> level(11));
        }
    }

    // These sort before the packs, so each is opened, and the two at a limit have their whole directory in memory.
    private static void addTrouble(Path folder) throws IOException {
        String mebibyte = "\n".repeat(1 << 20);
        zip(folder.resolve("110000 entries.zip"), 110_000, i -> i + ".level", i -> "");
        zip(folder.resolve("5000 long names.zip"), 5_000, i -> "海" + "x".repeat(85) + i + ".level.txt", i -> "");
        zip(folder.resolve("5000 notes.zip"), 5_000, i -> i + ".txt", i -> noise(3_800));
        zip(folder.resolve("bombs.zip"), 99, i -> i + ".level", i -> mebibyte + "\n");
        for (int number = 0; number < 4_000; number++) {
            Files.writeString(folder.resolve("broken " + number + ".level.txt"), "P");
        }
    }

    private static void addSave(Path folder) {
        List<Stage> stages = UserLevelsReader.read(new DiskEntry(folder)).worlds().stream()
                .flatMap(world -> world.stages().stream())
                .toList();
        new Disk(folder).given(progress -> {
            Map<String, Visits.Tally> tallies = new HashMap<>();
            for (Stage stage : stages) {
                progress.recordWin(stage.puzzleId(), Win.in(20, 20, false));
                tallies.put(stage.id(), new Visits.Tally(3, 2, 1));
                leaveUnfinished(progress, stage.puzzleId(), stage.level(), 1);
            }
            progress.countVisit(Visits.NONE, Visits.ofOne("here", new Period("start-1", 0, 1, 60, 0), tallies));
            for (int number = 0; number < 200; number++) {
                Level guest = LevelFile.parse("", level(64));
                leaveUnfinished(progress, "code-" + number, guest, number == 199 ? Attempt.MAX_TURNS : 1);
            }
            progress.trimGames(id -> !id.startsWith("code-"));
        });
    }

    private static void leaveUnfinished(Progress progress, String id, Level level, int turns) {
        progress.beginGame(id, level);
        for (int turn = 0; turn < turns; turn++) {
            progress.recordMove(Move.WAIT);
        }
        progress.leaveGame();
    }

    /** With a gate and a shark, as those make a board take the most memory. */
    private static String level(int side) {
        StringBuilder text = new StringBuilder("name:🦈Reef\nshark:0,1 " + (side - 1) + ",1\n");
        text.append("P*=E").append(".".repeat(side - 4)).append('\n');
        text.append(".".repeat(side)).append('\n');
        for (int cell = 2 * side; cell < side * side; cell++) {
            text.append(RANDOM.nextInt(3) == 0 ? '#' : '.').append(cell % side == side - 1 ? "\n" : "");
        }
        return text.toString();
    }

    private static String noise(int length) {
        StringBuilder text = new StringBuilder();
        RANDOM.ints(length, '!', 'a').forEach(text::appendCodePoint);
        return text.toString();
    }

    private static void zip(Path file, int entries, IntFunction<String> name, IntFunction<String> text)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int i = 0; i < entries; i++) {
                zip.putNextEntry(new ZipEntry(name.apply(i)));
                zip.write(text.apply(i).getBytes(UTF_8));
            }
        }
    }
}
