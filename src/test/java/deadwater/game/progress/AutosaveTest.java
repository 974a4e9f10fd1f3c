package deadwater.game.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.hosts.disk.FolderStore;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    private final List<String> log = new ArrayList<>();

    @TempDir
    Path folder;

    private Path save;
    private Path backup;
    private FaultyStore store;

    @BeforeEach
    void nameFiles() {
        save = folder.resolve("deadwater.save");
        backup = folder.resolve("deadwater.save.bak");
        store = new FaultyStore(new FolderStore(folder));
    }

    private Autosave start() {
        return new Autosave(store, new LateWorkers(), log::add);
    }

    private static Autosave play(Autosave game, Consumer<Progress> change) {
        change.accept(game.progress());
        game.flush();
        return game;
    }

    private static Autosave win(Autosave game, String... ids) {
        for (String id : ids) {
            play(game, progress -> progress.recordWin(id, new Win(3, 5, false)));
        }
        return game;
    }

    private static Autosave visit(Autosave kiosk, int times) {
        for (int i = 0; i < times; i++) {
            play(
                    kiosk,
                    progress -> progress.countVisit(
                            Visits.NONE,
                            Visits.ofOne(
                                    "here",
                                    new Period("start-1", 0, 1, 70, 0),
                                    Map.of("a", new Visits.Tally(1, 1, 0)))));
        }
        return kiosk;
    }

    private Saved saved() throws IOException {
        return new SaveFile(new FolderStore(folder), log::add).peek().orElseThrow();
    }

    @Test
    void theBackupHasEveryWinButIsNotWrittenForAMove() throws IOException {
        Autosave game = win(start(), "a", "b");
        play(game, progress -> progress.beginGame("c", LevelFile.parse("c", "P.E")));
        assertThat(backup).hasSameTextualContentAs(save).content().contains("won a", "won b");
        play(game, progress -> progress.recordMove(Move.WAIT));
        assertThat(save).content().contains("moves W");
        assertThat(backup).content().doesNotContain("moves W");
        assertThat(log).isEmpty();
    }

    @Test
    void aSaveThatIsCutAtAnyByteLosesNoWin() throws IOException {
        String whole = SaveFormatTest.versionOne();
        MemoryStore memory = new MemoryStore();
        memory.write(SaveFile.BACKUP, whole);
        for (int cut = 0; cut <= whole.length(); cut++) {
            memory.write(SaveFile.NAME, whole.substring(0, cut));
            assertThat(new SaveFile(memory, log::add).load().wins()).containsOnlyKeys("shark-1", "code-123456");
        }
    }

    @Test
    void aDamagedSaveIsSetAsideAndNeverOverwritten() throws IOException {
        win(start(), "a", "b");
        Files.writeString(save, "first damage");
        win(start(), "c");
        Files.write(save, new byte[] {(byte) 0xff, 0, 1});
        win(start(), "d");

        assertThat(folder.resolve("deadwater.save.damaged-1")).hasContent("first damage");
        assertThat(folder.resolve("deadwater.save.damaged-2")).hasBinaryContent(new byte[] {(byte) 0xff, 0, 1});
        assertThat(saved().wins()).containsOnlyKeys("a", "b", "c", "d");
        assertThat(log).hasSize(2).last().asString().contains("is damaged", "deadwater.save.damaged-2");
    }

    @Test
    void aNewerVersionsSaveIsLeftAlone() throws IOException {
        Files.writeString(save, "deadwater-save 99\nanything at all");
        Files.writeString(backup, "its backup");
        assertThat(win(start(), "a", "b").hasFailed()).isTrue();
        assertThat(save).hasContent("deadwater-save 99\nanything at all");
        assertThat(backup).hasContent("its backup");
        assertThat(log).singleElement().asString().contains("from a newer Deadwater");
    }

    @Test
    void aFolderThatCannotBeWrittenWarnsOnce() throws IOException {
        store = new FaultyStore(
                new FolderStore(Files.createFile(folder.resolve("file")).resolve("data")));
        assertThat(win(start(), "a", "b", "c").hasFailed()).isTrue();
        assertThat(log)
                .singleElement()
                .asString()
                .contains("Cannot save", "Play goes on")
                .doesNotContain("Exception");
    }

    @Test
    void aFullDiskWarnsOnceKeepsTheSaveAndIsTriedAgain() throws IOException {
        Autosave game = win(start(), "a");
        store.fault = FaultyStore.FULL_DISK;
        win(game, "b", "c");
        assertThat(log).singleElement().asString().contains("Cannot save", "No space left");
        assertThat(saved().wins()).containsOnlyKeys("a");

        store.fault = FaultyStore.NONE;
        game.tick(5_000);
        assertThat(game.hasFailed()).isFalse();
        assertThat(saved().wins()).containsOnlyKeys("a", "b", "c");
    }

    @Test
    void twoGamesKeepAndLearnEachOthersWinsAndTheBetterOfTwoStands() throws IOException {
        Autosave first = start();
        win(start(), "theirs", "both");
        play(first, progress -> progress.recordWin("both", new Win(1, 20, false)));
        win(first, "ours");
        assertThat(saved().wins())
                .containsOnlyKeys("theirs", "ours", "both")
                .containsEntry("both", new Win(3, 5, false));
        assertThat(first.progress().levelsWon()).isEqualTo(3);
    }

    @Test
    void winsThatOnlyTheBackupHasAreKept() throws IOException {
        Autosave survivor = win(start(), "a");
        win(start(), "b");
        // Version 1.0.0 left the folder so if it was killed between its two renames.
        Files.delete(save);
        win(survivor, "c");
        assertThat(saved().wins()).containsOnlyKeys("a", "b", "c");
    }

    @Test
    void aSaveThatIsCopiedOverTheOwnDuringPlayReplacesNoWin() throws IOException {
        Autosave game = win(start(), "a");
        Files.writeString(save, SaveFormatTest.versionOne());
        win(game, "b");
        assertThat(saved().wins()).containsOnlyKeys("a", "b", "shark-1", "code-123456");
    }

    @Test
    void winsThatTheFirstReleaseErasedDoNotComeBackFromItsBackup() throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update("deadwater-save 1\n".getBytes(StandardCharsets.UTF_8));
        Files.writeString(save, "deadwater-save 1\ncrc32 " + Long.toHexString(checksum.getValue()) + "\n");
        Files.writeString(backup, SaveFormatTest.versionOne());
        assertThat(start().progress().levelsWon()).isZero();
    }

    @Test
    void erasedWinsNeverComeBack() throws IOException {
        win(start(), "a");
        Autosave erasing = start();
        Autosave other = start();
        win(start(), "b");
        play(erasing, Progress::erase);
        win(other, "c");
        assertThat(saved().wins()).containsOnlyKeys("c");
    }

    @Test
    void aSaveThatWasDeletedIsWrittenWholeAgain() throws IOException {
        Autosave game = win(start(), "a");
        Files.delete(save);
        Files.delete(backup);
        win(game, "b");
        assertThat(saved().wins()).containsOnlyKeys("a", "b");
    }

    @Test
    void aSaveThatIsMendedDuringPlayKeepsAllThatItHadAndAllThatCame() throws IOException {
        play(visit(win(start(), "a"), 10), progress -> progress.endless(new EndlessRun(7, 40)));
        Path kept = Files.move(save, folder.resolve("kept"));
        // Even root cannot read a folder as a file.
        Files.createDirectory(save);
        Autosave game = play(visit(win(start(), "b"), 3), progress -> progress.endless(new EndlessRun(99, 0)));
        assertThat(game.hasFailed()).isTrue();

        Files.delete(save);
        Files.move(kept, save);
        game.tick(5_000);
        for (Saved progress : List.of(saved(), game.progress().now())) {
            assertThat(progress.wins()).containsOnlyKeys("a", "b");
            assertThat(progress.visits().count()).isEqualTo(13);
            assertThat(progress.endless()).isEqualTo(new EndlessRun(7, 40));
        }
    }

    @Test
    void anotherDevicesWholeFolderCopiedOverThisOneReplacesNoWin(@TempDir Path other) throws IOException {
        visit(win(start(), "a"), 2);
        win(new Autosave(new FolderStore(other), Workers.inline(log::add), log::add), "b");
        try (Stream<Path> files = Files.walk(other)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(other.relativize(file)), StandardCopyOption.REPLACE_EXISTING);
            }
        }

        Autosave game = start();
        assertThat(game.progress().now().wins()).containsOnlyKeys("a", "b");
        assertThat(saved().visits().count()).isEqualTo(2);

        play(game, Progress::erase);
        assertThat(start().progress().levelsWon()).isZero();
    }

    @Test
    void twoKiosksAddTheirCountsAndTheirTables() throws IOException {
        Autosave first = start();
        Autosave second = start();
        visit(first, 2);
        visit(second, 3);
        visit(first, 3);
        play(first, progress -> progress.dayScores(progress.dayScores().with(9, 6)));
        play(second, progress -> progress.dayScores(progress.dayScores().with(9, 6)));
        assertThat(saved().visits())
                .extracting(Visits::seconds, Visits::byLength, Visits::levels)
                .containsExactly(560L, List.of(0, 8, 0, 0), Map.of("a", new Visits.Tally(8, 8, 0)));
        assertThat(saved().dayScores().on(9)).containsExactly(6, 6);
    }

    @Test
    void aWriteThatFailsAfterItGotThroughCountsNothingTwice() throws IOException {
        Autosave kiosk = start();
        store.fault = (operation, isDone) -> (isDone ? FaultyStore.FULL_DISK : FaultyStore.NONE).at(operation, true);
        visit(kiosk, 2);
        store.fault = FaultyStore.NONE;
        visit(kiosk, 1);
        assertThat(saved().visits().count()).isEqualTo(3);
    }

    @Test
    void peekingFallsBackOnTheBackupAndChangesNothing() throws IOException {
        win(start(), "a", "b");
        Files.writeString(save, "damage");
        assertThat(saved().wins()).containsOnlyKeys("a", "b");
        assertThat(save).hasContent("damage");
        Files.delete(backup);
        assertThatThrownBy(this::saved).hasMessageContaining("deadwater.save is damaged");
    }
}
