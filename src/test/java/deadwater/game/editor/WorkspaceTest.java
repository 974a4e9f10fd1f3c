package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.text.Language;
import deadwater.game.Released;
import deadwater.game.editor.EditorMessage.Tone;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Samples;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Searches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path folder;

    private FaultyStore store;
    private Workspace workspace;
    private Editor editor;

    /** Nothing of the previous workspace is closed or flushed, just as after a power cut. */
    @BeforeEach
    void restart() {
        store = new FaultyStore(new FolderStore(folder));
        workspace = start();
        editor = workspace.editor();
    }

    @Test
    void merelyLookingWritesNothing() throws IOException {
        workspace.flush();
        assertThat(files()).isEmpty();
    }

    @Test
    void aSavedLevelIsAnOrdinaryFileInOwn() throws IOException {
        editor.write(LevelLabel.NAME, "Zoë's reef/2?");
        workspace.save();
        assertThat(editor.notice())
                .isEqualTo(new EditorMessage(
                        Tone.SAVED, "Saved as " + folder.resolve("Zoes reef 2.level") + ", in the world OWN."));
        assertThat(workspace.state().hasUnsavedWork()).isFalse();
        place(Piece.WALL, 0);
        workspace.save();
        editor.undo();
        workspace.save();

        assertThat(files()).containsExactly("Zoes reef 2.level");
        UserLevels userLevels = UserFiles.levelsIn(folder);
        assertThat(userLevels.passedOver()).isEmpty();
        assertThat(LevelFile.format(userLevels.worlds().get(0).stages().get(0).level()))
                .isEqualTo(editor.draft().text());
    }

    @Test
    void aNewLevelOrACopyNeverReplacesAFile() throws IOException {
        for (int i = 0; i < 2; i++) {
            workspace.newLevel();
            workspace.save();
            workspace.openCopy(Samples.level(Samples.FIRST_BITE));
            workspace.save();
        }
        assertThat(files()).containsExactly("First bite 2.level", "First bite.level", "Level 1.level", "Level 2.level");
    }

    @Test
    void savingKeepsAFilesComments() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), "\uFEFF; The idea.\r\nP . E\r\n  ; By Ada.\r\n");
        workspace.open(file.toString());
        place(Piece.ZOMBIE, 1);
        workspace.save();
        assertThat(file).hasContent("; The idea.\n; By Ada.\nPZE\n");
    }

    @Test
    void aFileThatChangedMeanwhileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), "P.E");
        workspace.open(file.toString());
        Files.writeString(file, "P...E");
        workspace.save();
        assertThat(file).hasContent("P...E");
        assertThat(folder.resolve("a 2.level")).hasContent("P.E");
        assertThat(editor.notice().sentence())
                .isEqualTo("Saved as " + folder.resolve("a 2.level") + ", as the first file has changed.");
    }

    @Test
    void aFlawedLevelIsNotSavedButSurvivesAPowerCut() throws IOException {
        place(Piece.GATE, 3);
        Draft flawed = editor.draft();
        workspace.save();
        assertThat(editor.notice().sentence()).isEqualTo("It cannot be saved yet. The gate needs a plate to open it.");
        assertThat(files()).isEmpty();
        restart();
        assertThat(editor.draft()).isEqualTo(flawed);
        assertThat(workspace.state().hasUnsavedWork()).isTrue();
    }

    @Test
    void openingAFileAgainAfterAPowerCutBringsBackItsChanges() throws IOException {
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("my maps")).resolve("a.level"), "P..E");
        workspace.open(file.toString());
        place(Piece.WALL, 1);
        restart();
        workspace.open(file.toString());
        assertThat(editor.draft().text()).isEqualTo("P#.E\n");
        assertThat(file).hasContent("P..E");
        workspace.save();
        assertThat(file).hasContent("P#.E");
        restart();
        assertThat(workspace.state().place()).isEqualTo(file.toString());
        assertThat(workspace.state().hasUnsavedWork()).isFalse();
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void textThatIsNoLevelChangesNothing() throws IOException {
        workspace.paste("P.S.E");
        assertThat(editor.notice().sentence()).startsWith("The pasted text:1: a shark is not written as S");
        workspace.open(Files.writeString(folder.resolve("a.level"), "P").toString());
        assertThat(editor.notice().sentence()).endsWith("a.level: no exit (E); a level has exactly one.");
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void aFailedSaveSaysSoAndKeepsTheWork() throws IOException {
        place(Piece.WALL, 0);
        workspace.saveAs(Files.createFile(folder.resolve("not a folder"))
                .resolve("a.level")
                .toString());
        assertThat(editor.notice().tone()).isEqualTo(Tone.FAILED);
        assertThat(editor.notice().sentence()).startsWith("The level was not saved: ");
        assertThat(workspace.state().hasUnsavedWork()).isTrue();
        assertThat(workspace.state().place()).isEqualTo(folder.toString());
    }

    @Test
    void undoNeverLeavesItsLevelAndEveryLevelStaysOnTheList() {
        for (int number = 1; number <= 12; number++) {
            editor.write(LevelLabel.NAME, "Try " + number);
            workspace.newLevel();
            assertThat(editor.canUndo()).isFalse();
        }
        assertThat(editor.notice().sentence()).endsWith("is on the list.");
        workspace.paste("P.ZE");
        workspace.openCopy(Samples.level("PE"));

        restart();
        assertThat(editor.draft().text()).isEqualTo("P.ZE\n");
        assertThat(titles()).hasSize(13).startsWith("Draft 13", "Try 12").endsWith("Try 1");
    }

    @Test
    void aSavedLevelThatIsChangedLaterKeepsAllThatItHad() {
        place(Piece.ZOMBIE, 0);
        workspace.newLevel();
        place(Piece.WALL, 1);
        workspace.save();
        editor.undo();
        editor.undo();
        editor.redo();

        restart();
        workspace.open(folder.resolve("Level 1.level").toString());
        place(Piece.WALL, 2);
        workspace.save();
        assertThat(folder.resolve("Level 1.level")).content().startsWith(".##....\n");
        assertThat(titles()).containsExactly("Draft 1", "Level 1");
    }

    @Test
    void twoEditorsThatChangeOneDraftEachKeepTheirOwn() {
        editor.write(LevelLabel.NAME, "Shared");
        Workspace other = start();
        other.editor().write(LevelLabel.NAME, "Theirs");
        editor.write(LevelLabel.NAME, "Ours");
        other.save();
        assertThat(titles()).containsExactly("Ours", "Theirs");
    }

    @Test
    void aDraftThatAFullDiskRefusedStaysWithinReachAndIsWrittenLater() {
        store.fault = FaultyStore.FULL_DISK;
        editor.write(LevelLabel.NAME, "First");
        workspace.newLevel();
        editor.write(LevelLabel.NAME, "Second");
        assertThat(editor.notice().sentence()).startsWith("Unfinished work is not being kept: No space left");
        workspace.open(listed("First"));
        assertThat(editor.draft().name()).isEqualTo("First");

        store.fault = FaultyStore.NONE;
        workspace.tick(5_000);
        assertThat(editor.notice().sentence()).isEqualTo("Your work is being kept again.");
        restart();
        assertThat(titles()).containsExactlyInAnyOrder("First", "Second");
    }

    @Test
    void aLevelCanBeSavedElsewhereWhenTheDataFolderIsUnusable(@TempDir Path elsewhere) {
        store.fault = (operation, isDone) -> (operation.contains(elsewhere.toString())
                        ? FaultyStore.NONE
                        : FaultyStore.UNREADABLE)
                .at(operation, isDone);
        place(Piece.WALL, 0);
        workspace.saveAs(elsewhere.resolve("a.level").toString());
        assertThat(elsewhere.resolve("a.level")).hasContent(editor.draft().text());
    }

    @Test
    void aDeletedLevelComesBackWithItsUnsavedChangesAndReplacesNothing() throws IOException {
        workspace.open(
                Files.writeString(folder.resolve("a.level"), "; Mine.\nP..E").toString());
        place(Piece.WALL, 1);
        workspace.delete(listed("a"));
        assertThat(editor.draft()).isEqualTo(Draft.fresh());
        assertThat(titles()).isEmpty();
        assertThat(files()).isEmpty();

        restart();
        assertThat(titles()).isEmpty();
        workspace.restore(workspace.bin().get(0));
        assertThat(editor.draft().text()).isEqualTo("; Mine.\nP#.E\n");
        assertThat(folder.resolve("a.level")).hasContent("; Mine.\nP..E");

        workspace.save();
        workspace.delete(listed("a"));
        Files.writeString(folder.resolve("a.level"), "PE");
        workspace.restore(workspace.bin().get(0));
        assertThat(titles()).containsExactly("a", "a 2");
        assertThat(workspace.bin()).isEmpty();
    }

    @Test
    void changesThatComeBackFromTheBinNeverReachAnotherLevelsFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), "P..E");
        workspace.open(file.toString());
        place(Piece.WALL, 1);
        workspace.delete(listed("a"));
        Files.writeString(file, "P..E");
        workspace.restore(workspace.bin().get(0));
        workspace.save();
        assertThat(file).hasContent("P..E");
        assertThat(folder.resolve("a 2.level")).hasContent("P#.E");
    }

    @Test
    void aDraftFollowsItsDataFolderWhenThatIsMoved(@TempDir Path elsewhere) throws IOException {
        Path pack = Files.createDirectory(folder.resolve("pack"));
        workspace.open(Files.writeString(pack.resolve("a.level"), "P..E").toString());
        place(Piece.WALL, 1);
        folder = Files.move(folder, elsewhere.resolve("moved"));
        restart();
        workspace.save();
        assertThat(folder.resolve("pack/a.level")).hasContent("P#.E");
        assertThat(pack).doesNotExist();
    }

    @Test
    void aLevelThatAnotherEditorHasPutUnderAListedNameIsNotDeleted() {
        editor.write(LevelLabel.NAME, "First");
        ListEntry stale = listed("First");
        Workspace other = start();
        other.save();
        other.paste("name: Second\nPE");
        workspace.delete(stale);
        assertThat(editor.notice().sentence()).endsWith("another editor has changed it.");
        assertThat(titles()).containsExactly("Second", "First");
    }

    @Test
    void aLevelWhoseFolderHasGoneIsSavedInOwn(@TempDir Path elsewhere) throws IOException {
        Path stick = Files.createDirectory(elsewhere.resolve("stick"));
        workspace.open(Files.writeString(stick.resolve("a.level"), "P..E").toString());
        Files.move(stick, elsewhere.resolve("unplugged"));
        workspace.save();
        assertThat(stick).doesNotExist();
        assertThat(folder.resolve("Level 1.level")).hasContent("P..E");
    }

    @Test
    void aLevelThatSaveAsReplacesGoesToTheBin() throws IOException {
        workspace.saveAs(Files.writeString(folder.resolve("a.level"), "P.ZE").toString());
        workspace.readList();
        assertThat(workspace.bin()).extracting(ListEntry::board).containsExactly("P.ZE\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void savingKeepsAFilesOtherNamesAndTakesTheLongestName() throws IOException {
        Path file = Files.writeString(folder.resolve("a".repeat(249) + ".level"), "P..E\n\n\n\n");
        Path twin = Files.createLink(folder.resolve("twin.level"), file);
        workspace.open(file.toString());
        place(Piece.WALL, 1);
        workspace.save();
        assertThat(Files.readString(twin)).isEqualTo("P#.E\n");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void whatRootMakesInSomebodysFolderIsTheirs() throws IOException {
        Files.setAttribute(folder, "unix:uid", 4321);
        place(Piece.WALL, 0);
        workspace.save();
        for (String made : List.of(".drafts", ".drafts/last", "Level 1.level")) {
            assertThat(Files.getAttribute(folder.resolve(made), "unix:uid"))
                    .as(made)
                    .isEqualTo(4321);
        }
    }

    @Test
    void aJoinerInANameIsWrittenBack() throws IOException {
        String text = "name: \uD83E\uDDDF\u200D\u2642\uFE0F Reef\n\nP..E\n";
        workspace.open(Files.writeString(folder.resolve("a.level"), text).toString());
        place(Piece.WALL, 1);
        workspace.save();
        assertThat(folder.resolve("a.level")).hasContent(text.replace("P.", "P#"));
    }

    @Test
    void recoveredChangesThatOneUndoTakesBackGoToTheBin() throws IOException {
        workspace.open(Files.writeString(folder.resolve("a.level"), "P..E").toString());
        place(Piece.WALL, 1);
        restart();
        editor.undo();
        assertThat(editor.draft().text()).isEqualTo("P..E\n");
        workspace.readList();
        assertThat(workspace.bin()).extracting(ListEntry::board).containsExactly("P#.E\n");
    }

    @Test
    void aBrokenFileIsListedWithItsFaultAndCanBeDeletedAndBroughtBack() throws IOException {
        Files.writeString(folder.resolve("a.level"), "P..");
        assertThat(listed("a").sentence()).contains("no exit");
        workspace.delete(listed("a"));
        assertThat(files()).isEmpty();

        workspace.restore(workspace.bin().get(0));
        assertThat(files()).containsExactly("a.level");
        assertThat(editor.notice().sentence()).startsWith("It has left the bin, but cannot be opened");
    }

    @Test
    void everyLevelThatGetsATickIsOnTheMap() throws IOException {
        for (int i = 1; i < UserLevels.MAX_OWN_LEVELS; i++) {
            Files.writeString(folder.resolve(i + ".level"), "PE");
        }
        workspace.save();
        assertThat(editor.notice().tone()).isEqualTo(Tone.SAVED);
        workspace.paste("P.ZE");
        workspace.save();
        assertThat(editor.notice().sentence()).startsWith("The level was not saved: OWN is full");
        assertThat(UserFiles.levelsIn(folder).passedOver()).isEmpty();
        assertThat(titles()).hasSize(UserLevels.MAX_OWN_LEVELS + 1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void savingKeepsAFilesModeAndALinkToIt() throws IOException {
        Path file = Files.writeString(folder.resolve("real.level"), "P..E");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.level"), file);
        workspace.open(link.toString());
        place(Piece.WALL, 1);
        workspace.save();
        assertThat(link).isSymbolicLink().hasContent("P#.E");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void everyDamagedDraftIsSetAsideUnderANameOfItsOwn() throws IOException {
        Path drafts = Files.createDirectory(folder.resolve(".drafts"));
        for (String damage : List.of("first", "second")) {
            Files.writeString(drafts.resolve("1.draft"), damage);
            restart();
            assertThat(titles()).isEmpty();
        }
        assertThat(drafts.resolve("1.draft.damaged-1")).hasContent("first");
        assertThat(drafts.resolve("1.draft.damaged-2")).hasContent("second");
    }

    @Test
    void releasedDraftsMigrateWhole() throws IOException {
        Released.copyDataFolder(folder);
        restart();
        assertThat(editor.draft().text()).startsWith("...##..\n");
        assertThat(titles()).containsExactly("Draft 3", "Draft 2", "Old wreck", "Pier");
        assertThat(folder.resolve("deadwater.draft")).doesNotExist();
        workspace.open(listed("Old wreck"));
        workspace.save();
        assertThat(folder.resolve("Old wreck.level")).hasContent("; A note.\nP..#..E");
    }

    @Test
    void theWholePartsOfADamagedReleasedFileMigrateToo() throws IOException {
        Files.writeString(folder.resolve("deadwater.draft"), "draft unsaved\nP..\n.\ndraft unsaved\nP.E\n");
        restart();
        assertThat(editor.draft().text()).isEqualTo("P.E\n");
        assertThat(files()).containsExactly("deadwater.draft.damaged-1");
    }

    @Test
    void theDraftsAndTheBinOf975cf5cOpenWhole() throws IOException {
        Released.copy("drafts-of-975cf5c", folder);
        restart();
        assertThat(editor.draft().text()).isEqualTo("P=.E\n");
        workspace.readList();
        assertThat(workspace.list())
                .extracting(ListEntry::sentence)
                .containsExactly(
                        "Newest, 2 by 1: a draft that has never been saved.",
                        "Draft 2, 4 by 1: a draft that has never been saved.",
                        "Récif 2, 6 by 1: unsaved changes to Recif 2.level.",
                        "Saved, 4 by 1: saved as Saved.level.");
        assertThat(workspace.bin())
                .extracting(ListEntry::sentence)
                .containsExactly(
                        "Deleted draft, 5 by 1: a draft that has never been saved.",
                        "Deleted with changes, 4 by 1: unsaved changes to Deleted with changes.level.",
                        "Deleted, 3 by 1: saved as Deleted.level.");

        workspace.open(listed("Récif 2"));
        workspace.save();
        for (ListEntry deleted : workspace.bin()) {
            workspace.restore(deleted);
            workspace.save();
        }
        assertThat(Files.readString(folder.resolve("Recif 2.level"))).isEqualTo("; A note.\nname: Récif 2\n\nP.#..E\n");
        assertThat(folder.resolve("Deleted draft.level")).content().endsWith("\nP...E\n");
        assertThat(folder.resolve("Deleted with changes.level")).content().endsWith("\nP#.E\n");
        assertThat(folder.resolve("Deleted.level")).content().endsWith("\nP.E\n");
        assertThat(files()).hasSize(5);
    }

    @Test
    void theLanguageChangesTheTextsAndTheNameOfANamelessLevel() throws IOException {
        place(Piece.GATE, 0);
        try {
            Language.use(new Language(key -> "~" + Language.ENGLISH.text(key.ordinal())));
            assertThat(editor.assessment().sentence()).isEqualTo("~The gate needs a plate to open it.");
            workspace.paste("PE");
            workspace.save();
            assertThat(titles()).containsExactly("~Draft 1", "~Level 1");
        } finally {
            Language.use(Language.ENGLISH);
        }
        assertThat(files()).containsExactly("~Level 1.level");
        assertThat(titles()).containsExactly("Draft 1", "~Level 1");
    }

    private List<String> titles() {
        workspace.readList();
        return workspace.list().stream().map(ListEntry::title).toList();
    }

    private ListEntry listed(String title) {
        workspace.readList();
        return workspace.list().stream()
                .filter(level -> level.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private Workspace start() {
        Workers workers = new LateWorkers(Job.Lane.SEARCHING);
        return new Workspace(store, workers, warning -> {}, new Searches(workers));
    }

    private void place(Piece piece, int cell) {
        editor.pointAt(cell);
        editor.press(piece);
        editor.release();
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.endsWith(".lock") && !name.startsWith("."))
                    .sorted()
                    .toList();
        }
    }
}
