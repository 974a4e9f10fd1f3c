package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Win;
import deadwater.rules.solve.Searches;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

/** The order of the editor's reads and writes, with lanes that the test runs by hand. */
class FileQueueTest {
    private final MemoryStore disk = new MemoryStore();
    private final FaultyStore store = new FaultyStore(disk);
    private final Queue<Job<?>> reading = new ArrayDeque<>();
    private final Queue<Job<?>> saving = new ArrayDeque<>();
    private final Workers workers = job -> (job.lane() == Job.Lane.READING ? reading : saving).add(job);
    private final Workspace workspace =
            new Workspace(store, workers, warning -> {}, new Searches(new LateWorkers(Job.Lane.SEARCHING)));

    FileQueueTest() {
        runAll();
    }

    @Test
    void aSlowListingDoesNotDelayTheSavingOfAWin() throws IOException {
        disk.write("a.level", "PE");
        Autosave autosave = new Autosave(store, workers, warning -> {});
        List<String> operations = new ArrayList<>();
        store.fault = (operation, isDone) -> operations.add(operation);
        workspace.readList();
        autosave.progress().recordWin("shark-1", new Win(3, 5, true));
        autosave.tick(0);

        run(saving);
        assertThat(new SaveFile(disk, warning -> {}).peek().orElseThrow().wins())
                .containsKey("shark-1");
        assertThat(operations)
                .filteredOn(operation -> !operation.equals("list .wins"))
                .noneMatch(operation -> operation.startsWith("list") || operation.contains("a.level"));
        assertThat(workspace.isReady()).isFalse();

        run(reading);
        assertThat(titles()).containsExactly("a");
    }

    @Test
    void aGameThatEndsDuringAListingLosesNeitherADraftNorASave() {
        workspace.readList();
        run(saving);
        workspace.paste("name: Saved\nPE");
        workspace.save();
        workspace.paste("name: Unsaved\nP.E");
        workspace.flush();
        run(saving);
        assertThat(disk.texts).containsKey("Saved.level");
        assertThat(disk.texts.values()).anyMatch(text -> text.contains("name: Unsaved"));
    }

    @Test
    void aReadWaitsForTheWritesBeforeIt() {
        workspace.paste("name: Reef\nPE");
        workspace.save();
        workspace.open("Reef.level");
        assertThat(reading).isEmpty();
        runAll();
        assertThat(workspace.editor().notice().sentence()).isEqualTo("Opened Reef.level.");
        assertThat(workspace.editor().draft().name()).isEqualTo("Reef");
    }

    @Test
    void aReadThatAWriteOvertakesStartsAgain() {
        disk.write("a.level", "PE");
        workspace.open("a.level");
        runAll();
        workspace.editor().write(LevelLabel.NAME, "Older");
        runAll();
        workspace.open("a.level");
        reading.element().run(warning -> {});
        workspace.editor().write(LevelLabel.NAME, "Newer");
        run(saving);
        reading.remove().deliver();
        runAll();
        assertThat(workspace.isReady()).isTrue();
        assertThat(workspace.editor().draft().name()).isEqualTo("Newer");
    }

    @Test
    void retriesOnAFullDiskLetASlowListingEnd() {
        store.fault = FaultyStore.FULL_DISK;
        workspace.paste("name: Reef\nPE");
        workspace.readList();
        run(saving);
        workspace.tick(60_000);
        run(reading);
        assertThat(workspace.isReady()).isTrue();
        assertThat(titles()).containsExactly("Reef");
    }

    @Test
    void savingTwiceInARowMakesOneFile() {
        workspace.paste("name: Reef\nPE");
        workspace.save();
        workspace.save();
        runAll();
        assertThat(disk.list("")).containsExactly(".drafts", "Reef.level");
    }

    // On the page, only the saving lane holds the lock between tabs.
    @Test
    void theReadingLaneChangesNothing() {
        disk.write("deadwater.draft", "draft unsaved\nname: Old\nPE\n");
        disk.write(".drafts/1.draft", "damaged");
        workspace.readList();
        run(saving);
        List<String> operations = new ArrayList<>();
        store.fault = (operation, isDone) -> operations.add(operation);
        run(reading);
        assertThat(operations).isNotEmpty().allMatch(operation -> operation.matches("(read|list|exists) .*"));

        runAll();
        assertThat(titles()).containsExactly("Old");
        assertThat(disk.texts).containsEntry(".drafts/1.draft.damaged-1", "damaged");
    }

    private List<String> titles() {
        return workspace.list().stream().map(ListEntry::title).toList();
    }

    private void runAll() {
        while (!reading.isEmpty() || !saving.isEmpty()) {
            run(reading);
            run(saving);
        }
    }

    private static void run(Queue<Job<?>> lane) {
        while (!lane.isEmpty()) {
            Job<?> job = lane.remove();
            job.run(failure -> {
                throw new AssertionError(failure);
            });
            job.deliver();
        }
    }
}
