package deadwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.editor.Notice.Tone;
import deadwater.files.FolderStore;
import deadwater.files.ShelfReader;
import deadwater.puzzle.Samples;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.format.LevelFile;
import deadwater.puzzle.solve.Searches;
import deadwater.work.Job;
import deadwater.work.LateWorkers;
import deadwater.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopTest {
    @TempDir
    Path folder;

    private Workshop workshop;
    private Editor editor;

    /** Nothing of the workshop before is closed or flushed, just as after a power cut. */
    @BeforeEach
    void restart() {
        workshop = start();
        editor = workshop.editor();
    }

    @Test
    void merelyLookingWritesNothing() throws IOException {
        workshop.flush();
        assertThat(files()).isEmpty();
    }

    @Test
    void aSavedLevelIsAnOrdinaryFileInOwn() throws IOException {
        editor.write(Label.NAME, "Zoë's reef/2?");
        workshop.save();
        assertThat(editor.notice()).isEqualTo(new Notice(Tone.SAVED, "Saved as Zoes reef 2.level, in the world OWN."));
        assertThat(editor.hasUnsavedWork()).isFalse();
        place(Piece.WALL, 0);
        workshop.save();
        editor.undo();
        workshop.save();

        assertThat(files()).containsExactly("Zoes reef 2.level", "deadwater.draft");
        Shelf shelf = ShelfReader.read(folder);
        assertThat(shelf.passedOver()).isEmpty();
        assertThat(LevelFile.format(shelf.worlds().get(0).stages().get(0).level()))
                .isEqualTo(editor.draft().text());
    }

    @Test
    void aNewLevelOrACopyNeverReplacesAFile() throws IOException {
        for (int i = 0; i < 2; i++) {
            workshop.startAfresh();
            workshop.save();
            workshop.openCopy(Samples.level(Samples.FIRST_BITE));
            workshop.save();
        }
        assertThat(files())
                .containsExactly(
                        "First bite 2.level", "First bite.level", "Level 1.level", "Level 2.level", "deadwater.draft");
    }

    @Test
    void savingKeepsAFilesComments() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), "\uFEFF; The idea.\r\nP . E\r\n  ; By Ada.\r\n");
        workshop.open(file.toString());
        place(Piece.ZOMBIE, 1);
        workshop.save();
        assertThat(file).hasContent("; The idea.\n; By Ada.\nPZE\n");
    }

    @Test
    void aFileThatChangedMeanwhileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), "P.E");
        workshop.open(file.toString());
        Files.writeString(file, "P...E");
        workshop.save();
        assertThat(file).hasContent("P...E");
        assertThat(folder.resolve("a 2.level")).hasContent("P.E");
        assertThat(editor.notice().sentence()).isEqualTo("Saved as a 2.level, as the first file has changed.");
    }

    @Test
    void aFlawedLevelIsNotSavedButSurvivesAPowerCut() throws IOException {
        place(Piece.GATE, 3);
        Draft flawed = editor.draft();
        workshop.save();
        assertThat(editor.notice().sentence()).isEqualTo("It cannot be saved yet. The gate needs a plate to open it.");
        assertThat(files()).containsExactly("deadwater.draft");
        restart();
        assertThat(editor.draft()).isEqualTo(flawed);
        assertThat(editor.hasUnsavedWork()).isTrue();
    }

    @Test
    void unsavedLevelsThatOthersReplacedComeBackByUndoEvenAfterARestart() {
        place(Piece.WALL, 0);
        Draft first = editor.draft();
        workshop.paste("P.ZE");
        assertThat(editor.notice().sentence()).contains("Undo brings back");
        Draft second = editor.draft();
        workshop.openCopy(Samples.level("PE"));
        workshop.startAfresh();
        restart();
        assertThat(editor.draft()).isEqualTo(Draft.fresh());
        editor.undo();
        assertThat(editor.draft()).isEqualTo(second);
        editor.undo();
        assertThat(editor.draft()).isEqualTo(first);
    }

    @Test
    void openingAFileAgainAfterAPowerCutBringsBackItsChanges() throws IOException {
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("my maps")).resolve("a.level"), "P..E");
        workshop.open(file.toString());
        place(Piece.WALL, 1);
        restart();
        workshop.open(file.toString());
        assertThat(editor.draft().text()).isEqualTo("P#.E\n");
        assertThat(file).hasContent("P..E");
        workshop.save();
        assertThat(file).hasContent("P#.E");
        restart();
        assertThat(workshop.state().place()).isEqualTo(file.toString());
        assertThat(editor.hasUnsavedWork()).isFalse();
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void twoEditorsOnOneFolderKeepEachOthersWork() {
        Workshop other = start();
        other.paste("P.ZE");
        place(Piece.WALL, 0);
        other.editor().switchRule(Rule.SLIDE);
        place(Piece.WALL, 1);
        Draft own = editor.draft();
        restart();
        assertThat(editor.draft()).isEqualTo(own);
        editor.undo();
        assertThat(editor.draft()).isEqualTo(other.editor().draft());
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void textThatIsNoLevelChangesNothing() throws IOException {
        workshop.paste("P.S.E");
        assertThat(editor.notice().sentence()).startsWith("The pasted text:1: a shark is not written as S");
        workshop.open(Files.writeString(folder.resolve("a.level"), "P").toString());
        assertThat(editor.notice().sentence()).endsWith("a.level: no exit (E); a level has exactly one");
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void aFailedSaveSaysSoAndKeepsTheWork() throws IOException {
        place(Piece.WALL, 0);
        workshop.saveAs(Files.createFile(folder.resolve("not a folder"))
                .resolve("a.level")
                .toString());
        assertThat(editor.notice().tone()).isEqualTo(Tone.FAILED);
        assertThat(editor.notice().sentence()).startsWith("The level was not saved: ");
        assertThat(editor.hasUnsavedWork()).isTrue();
        assertThat(workshop.state().place()).isEqualTo(folder.toString());
    }

    @Test
    void aDamagedDraftIsSetAside() throws IOException {
        Files.writeString(folder.resolve("deadwater.draft"), "draft unsaved\nP..\n.");
        restart();
        assertThat(editor.draft()).isEqualTo(Draft.fresh());
        place(Piece.WALL, 0);
        assertThat(files()).containsExactly("deadwater.draft", "deadwater.draft.damaged-1");
    }

    private Workshop start() {
        Workers workers = new LateWorkers(Job.Lane.SEARCHING);
        return new Workshop(new FolderStore(folder), workers, warning -> {}, new Searches(workers));
    }

    private void place(Piece piece, int cell) {
        editor.pointAt(cell);
        editor.press(piece);
        editor.release();
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.endsWith(".lock"))
                    .sorted()
                    .toList();
        }
    }
}
