package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.rules.solve.Searches;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Work that an edit or a deletion has taken away comes back, also after a restart. */
class UndoAndBinTest {
    private static final String REEF = "; A note.\nname: Reef \uD83E\uDD88\nshark: 0,2 3,2\n\nP.#E\n.#.Z\n....\n";

    private final MemoryStore disk = new MemoryStore();
    private final FaultyStore store = new FaultyStore(disk);
    private final List<String> operations = new ArrayList<>();
    private Workspace workspace;
    private Editor editor;

    @BeforeEach
    void restart() {
        Workers workers = new LateWorkers(Job.Lane.SEARCHING);
        workspace = new Workspace(store, workers, warning -> {}, new Searches(workers));
        editor = workspace.editor();
    }

    @Test
    void everyEditThatDestroysWorkCanBeUndoneWhateverCameBetween() {
        List<Runnable> edits = List.of(
                () -> editor.grow(-1, -1),
                () -> stroke(Piece.WATER, 4, 7),
                () -> stroke(Piece.WATER, 8, 8),
                () -> stroke(Piece.WALL, 9, 11),
                () -> editor.write(LevelLabel.NAME, "Reef \uD83E\uDD80"));
        List<Consumer<String>> interludes = List.of(
                title -> {},
                title -> workspace.save(),
                title -> {
                    workspace.newLevel();
                    workspace.open(listed(title));
                },
                title -> {
                    workspace.delete(listed(title));
                    workspace.restore(workspace.bin().get(0));
                },
                title -> {
                    workspace.save();
                    workspace.delete(listed(title));
                    workspace.restore(workspace.bin().get(0));
                });
        for (Runnable edit : edits) {
            for (Consumer<String> interlude : interludes) {
                disk.texts.clear();
                restart();
                workspace.paste(REEF);
                edit.run();
                Draft after = editor.draft();
                assertThat(after.text()).isNotEqualTo(REEF);
                interlude.accept(after.name());
                restart();
                editor.undo();
                assertThat(editor.draft().text()).isEqualTo(REEF);
                restart();
                editor.redo();
                assertThat(editor.draft()).isEqualTo(after);
            }
        }
    }

    @Test
    void aNewLevelThatIsRubbedOutWholeComesBack() {
        stroke(Piece.WALL, 0, 6);
        Draft drawn = editor.draft();
        stroke(Piece.WATER, 0, 6);
        assertThat(editor.draft()).isEqualTo(Draft.fresh());
        restart();
        editor.undo();
        assertThat(editor.draft()).isEqualTo(drawn);
    }

    @Test
    void changesThatDestroyNothingWriteNoHistoryAndBecomeOneStep() {
        editor.grow(0, -1);
        Draft shrunk = editor.draft();
        countOperations();
        stroke(Piece.WALL, 0, 0);
        stroke(Piece.WALL, 1, 1);
        assertThat(operations).isNotEmpty().noneMatch(operation -> operation.contains(UndoFolder.FOLDER));
        restart();
        editor.undo();
        assertThat(editor.draft()).isEqualTo(shrunk);
        editor.undo();
        assertThat(editor.draft()).isEqualTo(Draft.fresh());
    }

    @Test
    void theLargestBoardComesBackFromTheSmallest() {
        StringBuilder board = new StringBuilder("PE");
        Random random = new Random(1);
        for (int cell = 2; cell < 64 * 64; cell++) {
            board.append(random.nextBoolean() ? '#' : '.').append(cell % 64 == 63 ? "\n" : "");
        }
        workspace.paste(board.toString());
        for (int step = 0; step < 62; step++) {
            editor.grow(-1, 0);
        }
        restart();
        while (editor.canUndo()) {
            editor.undo();
        }
        assertThat(editor.draft().text()).isEqualTo(board.toString());
    }

    @Test
    void historiesAreFewAndNeverPassToAnotherLevel() {
        for (int level = 0; level < UndoFolder.MAX_HISTORIES + 5; level++) {
            workspace.newLevel();
            stroke(Piece.WALL, 0, 6);
            stroke(Piece.WATER, 0, 6);
        }
        assertThat(disk.list(UndoFolder.FOLDER)).hasSize(UndoFolder.MAX_HISTORIES);
        disk.delete(".drafts/" + (UndoFolder.MAX_HISTORIES + 5) + ".draft");
        workspace.newLevel();
        stroke(Piece.WALL, 0, 0);
        restart();
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void aHistoryThatIsDamagedOrRefusedCostsNoLevel() {
        workspace.paste(REEF);
        editor.grow(-1, 0);
        Draft shrunk = editor.draft();
        String name = UndoFolder.FOLDER + "/" + disk.list(UndoFolder.FOLDER).get(0);
        String whole = disk.texts.get(name);
        for (int at = 0; at < whole.length(); at++) {
            for (String rest : List.of("", "9" + whole.substring(at), whole.substring(at + 1))) {
                disk.write(name, whole.substring(0, at) + rest);
                restart();
                assertThat(editor.draft()).isEqualTo(shrunk);
            }
        }
        store.fault = (operation, isDone) -> {
            if (operation.contains(UndoFolder.FOLDER)) {
                throw new IOException("full");
            }
        };
        editor.grow(0, -1);
        assertThat(workspace.isUpToDate()).isTrue();
    }

    @Test
    void aDraftKeepsItsNameInTheBinAndOnItsReturnIfThatIsFree() {
        workspace.paste("PE");
        workspace.paste("P.E");
        workspace.delete(listed("Draft 2"));
        assertThat(workspace.bin()).extracting(ListEntry::title).containsExactly("Draft 2");
        workspace.paste("P..E");
        workspace.delete(listed("Draft 2"));
        workspace.delete(listed("Draft 1"));
        assertThat(workspace.bin()).extracting(ListEntry::title).containsExactly("Draft 1", "Draft 2 (2)", "Draft 2");
        workspace.restore(workspace.bin().get(2));
        workspace.restore(workspace.bin().get(1));
        workspace.restore(workspace.bin().get(0));
        assertThat(listed("Draft 1").board()).isEqualTo("PE\n");
        assertThat(listed("Draft 2").board()).isEqualTo("P.E\n");
        assertThat(listed("Draft 3").board()).isEqualTo("P..E\n");
    }

    @Test
    void namesakesOnTheListCanBeToldApart() {
        List.of("Reef", "Reef (2)", "REEF", "Reef").forEach(name -> workspace.paste("name: " + name + "\nPE"));
        workspace.readList();
        assertThat(workspace.list())
                .extracting(ListEntry::title)
                .containsExactly("Reef", "REEF (2)", "Reef (2) (2)", "Reef (3)");
    }

    @Test
    void emptyingTheBinSparesWhatCameAfterItWasShown() {
        workspace.paste(REEF);
        editor.grow(-1, 0);
        workspace.delete(listed(editor.draft().name()));
        disk.write(".bin/2 Later.level", "PE");
        workspace.emptyBin();
        assertThat(workspace.bin()).extracting(ListEntry::title).containsExactly("Later");
        assertThat(disk.list(UndoFolder.FOLDER)).isEmpty();
    }

    @Test
    void theCostOfTheBinGrowsLinearly() {
        assertThat(operationsWithABinOf(1_000)).isLessThanOrEqualTo(10 * operationsWithABinOf(100));
    }

    private int operationsWithABinOf(int entries) {
        for (int number = 1; number <= entries; number++) {
            disk.write(".bin/" + number + " 1.draft", DraftFolder.text(Draft.fresh(), null));
        }
        workspace.paste("PE");
        countOperations();
        workspace.delete(listed("Draft 1"));
        assertThat(workspace.bin()).hasSize(entries + 1);
        workspace.emptyBin();
        assertThat(disk.list(".bin")).isEmpty();
        return operations.size();
    }

    @Test
    void aStoredLevelWithAnEmptyEndRowIsListedAndCanBeMended() {
        String sheet = "name: Wall,,\n,,\nP,#,E\n,#,\n,,\n";
        disk.write("wall.level", sheet);
        assertThat(listed("Wall").sentence()).contains("not on the map", "empty first or last row");
        workspace.open(listed("Wall"));
        assertThat(editor.notice().sentence()).contains("Save to keep it, or delete it");
        workspace.save();
        assertThat(disk.texts).containsEntry("wall.level", "name: Wall\n\n...\nP#E\n.#.\n...\n");
        workspace.paste(sheet);
        assertThat(editor.notice().sentence()).contains("may be a spacer");
    }

    private void countOperations() {
        operations.clear();
        store.fault = (operation, isDone) -> operations.add(operation);
    }

    private void stroke(Piece piece, int from, int to) {
        editor.pointAt(from);
        editor.press(piece);
        editor.pointAt(to);
        editor.release();
    }

    private ListEntry listed(String title) {
        workspace.readList();
        return workspace.list().stream()
                .filter(level -> level.title().equals(title))
                .findFirst()
                .orElseThrow();
    }
}
