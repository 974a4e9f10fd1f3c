package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Period;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Visits;
import deadwater.game.progress.Win;
import deadwater.rules.solve.Searches;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays random wins, visits, edits, saves and deletions, with jobs that end late and in any order. The store fails or
 * the game is killed at the store's first operation, then at its second, and so on until a run gets through. Each time,
 * all that a game had shown as kept must be found by a game that starts afterwards.
 */
class NothingIsLostTest {
    private static final int SEEDS = Integer.getInteger("deadwater.seeds", 1);
    private static final int STEPS = 50;
    private static final int EARLIER_VISITS = 10;
    private static final EndlessRun EARLIER_RUN = new EndlessRun(7, 40);

    enum Trouble {
        ONE_FAILURE,
        A_SPELL_OF_FAILURES,
        KILL
    }

    @ParameterizedTest
    @CsvSource({
        "1, ONE_FAILURE",
        "1, A_SPELL_OF_FAILURES",
        "1, KILL",
        "2, ONE_FAILURE",
        "2, A_SPELL_OF_FAILURES",
        "2, KILL"
    })
    void whereverTheTroubleComes(int games, Trouble trouble) throws IOException {
        for (int seed = 1; seed <= SEEDS; seed++) {
            int at = 0;
            while (new Run(seed, games, trouble, at).metTrouble()) {
                at++;
            }
            assertThat(at).as("operations in a run").isGreaterThan(50);
        }
    }

    private static final class Run {
        private final MemoryStore disk = new MemoryStore();
        private final List<Played> games = new ArrayList<>();
        // Each win has an id of its own, and each edit adds a mark of its own to the level's name.
        private final Set<String> keptWins = new HashSet<>(Set.of("earlier"));
        private final Set<String> keptMarks = new HashSet<>(Set.of("(old)", "(older)"));
        private final Random random;
        private final Trouble trouble;
        private final int troubleAt;
        private final String name;
        private int operations;
        private int made;
        private long now;

        Run(int seed, int count, Trouble trouble, int troubleAt) {
            random = new Random(seed);
            this.trouble = trouble;
            this.troubleAt = troubleAt;
            name = "seed " + seed + ", operation " + troubleAt;
            leaveWhatWasThereBefore();
            for (int i = 0; i < count; i++) {
                games.add(new Played());
            }
        }

        private void leaveWhatWasThereBefore() {
            Autosave earlier = new Autosave(disk, new LateWorkers(), warning -> {});
            Progress progress = earlier.progress();
            progress.recordWin("earlier", new Win(3, 5, false));
            progress.endless(EARLIER_RUN);
            for (int i = 0; i < EARLIER_VISITS; i++) {
                progress.countVisit(Visits.NONE, Visits.ofOne("here", new Period("start-1", 0, 1, 1, 0), Map.of()));
            }
            earlier.flush();
            disk.write("deadwater.draft", "draft unsaved\nname: (older)\nP.E\ndraft unsaved\nname: (old)\nP..E\n");
        }

        boolean metTrouble() throws IOException {
            for (int step = 0; step < STEPS; step++) {
                Played game = games.get(random.nextInt(games.size()));
                if (!game.isDead) {
                    game.act();
                    game.work();
                }
            }
            boolean met = operations > troubleAt;
            // The survivors are only left running, and are never told to save.
            operations = Integer.MAX_VALUE / 2;
            games.stream().filter(game -> !game.isDead).forEach(Played::settle);
            check();
            return met;
        }

        private void check() throws IOException {
            Saved saved = new SaveFile(disk, warning -> {}).peek().orElseThrow();
            assertThat(saved.wins().keySet()).as(name).containsAll(keptWins);
            assertThat(saved.endless()).as(name).isEqualTo(EARLIER_RUN);
            int visits = saved.visits().count() - EARLIER_VISITS;
            assertThat(visits)
                    .as(name)
                    .isGreaterThanOrEqualTo(
                            games.stream().mapToInt(game -> game.keptVisits).sum());
            if (trouble != Trouble.A_SPELL_OF_FAILURES) {
                assertThat(visits)
                        .as(name)
                        .isLessThanOrEqualTo(
                                games.stream().mapToInt(game -> game.visits).sum());
            }
            assertThat(everyNameThatCanBeOpened()).as(name).contains(keptMarks);
            assertThat(disk.texts.keySet()).as(name).noneMatch(text -> text.contains("damaged"));
        }

        private String everyNameThatCanBeOpened() {
            Workers workers = new LateWorkers(Job.Lane.SEARCHING);
            Workspace later = new Workspace(disk, workers, warning -> {}, new Searches(workers));
            later.readList();
            later.bin().forEach(later::restore);
            later.readList();
            StringBuilder names = new StringBuilder();
            for (ListEntry level : later.list()) {
                later.open(level);
                names.append(later.editor().draft().name());
            }
            return names.toString();
        }

        private final class Played {
            private final LateWorkers workers = new LateWorkers(Job.Lane.SAVING, Job.Lane.READING);
            private final Set<String> wins = new HashSet<>();
            private final Set<String> marks = new HashSet<>();
            private final Autosave autosave;
            private final Workspace workspace;
            private Draft leftWith;
            private int visits;
            private int keptVisits;
            private boolean isDead;

            Played() {
                FaultyStore store = new FaultyStore(disk);
                store.fault = this::meetTrouble;
                autosave = new Autosave(store, workers, warning -> {});
                workspace = new Workspace(store, workers, warning -> {}, new Searches(never -> {}));
            }

            private void meetTrouble(String operation, boolean isDone) throws IOException {
                int since = operations++ - troubleAt;
                isDead |= trouble == Trouble.KILL && since == 0;
                if (isDead || since == 0 || (trouble == Trouble.A_SPELL_OF_FAILURES && since > 0 && since < 25)) {
                    throw new IOException("trouble at " + operation);
                }
            }

            void act() {
                Progress progress = autosave.progress();
                int kind = random.nextInt(14);
                if (kind == 0) {
                    wins.add("win-" + ++made);
                    progress.recordWin("win-" + made, new Win(3, 5, false));
                } else if (kind == 1) {
                    visits++;
                    progress.countVisit(Visits.NONE, Visits.ofOne("here", new Period("start-1", 0, 1, 1, 0), Map.of()));
                } else if (kind == 2 && !progress.endless().isBegun()) {
                    progress.endless(new EndlessRun(99, 0));
                } else if (workspace.isReady()) {
                    undoIfJustOpened();
                    edit(kind);
                    leftWith = workspace.editor().canUndo() ? workspace.editor().draft() : null;
                }
            }

            private void edit(int kind) {
                List<ListEntry> list = kind == 10 ? workspace.bin() : workspace.list();
                ListEntry chosen = list.isEmpty() ? null : list.get(random.nextInt(list.size()));
                switch (kind) {
                    case 3, 4 -> workspace.save();
                    case 5 -> workspace.newLevel();
                    case 6, 7 -> workspace.readList();
                    case 8 -> Optional.ofNullable(chosen).ifPresent(workspace::open);
                    case 9 -> Optional.ofNullable(chosen).ifPresent(workspace::delete);
                    case 10 -> Optional.ofNullable(chosen).ifPresent(workspace::restore);
                    default -> mark();
                }
            }

            private void mark() {
                String mark = "(" + ++made + ")";
                marks.add(mark);
                workspace
                        .editor()
                        .write(LevelLabel.NAME, workspace.editor().draft().name() + mark);
            }

            // Nothing has been done yet in a level that was just opened, so any mark that undo cost there would be
            // lost.
            private void undoIfJustOpened() {
                Editor editor = workspace.editor();
                if (!editor.draft().equals(leftWith) && random.nextBoolean()) {
                    editor.undo();
                    editor.undo();
                }
            }

            void work() {
                now += 700;
                autosave.tick(now);
                workspace.tick(now);
                for (int jobs = random.nextInt(3); jobs > 0; jobs--) {
                    workers.runAny(random);
                }
                if (!isDead) {
                    workers.deliver();
                    noteWhatIsShownAsKept();
                }
            }

            private void noteWhatIsShownAsKept() {
                if (autosave.isUpToDate()) {
                    keptWins.addAll(wins);
                    keptVisits = visits;
                }
                if (workspace.isUpToDate()) {
                    keptMarks.addAll(marks);
                }
            }

            void settle() {
                for (int tick = 0; tick < 100 && !(autosave.isUpToDate() && workspace.isUpToDate()); tick++) {
                    work();
                }
                assertThat(autosave.isUpToDate() && workspace.isUpToDate())
                        .as(name + ": all is kept in the end")
                        .isTrue();
                noteWhatIsShownAsKept();
            }
        }
    }
}
