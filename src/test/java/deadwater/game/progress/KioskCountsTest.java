package deadwater.game.progress;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Workers;
import deadwater.base.store.MemoryStore;
import deadwater.base.store.Store;
import deadwater.hosts.disk.FolderStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KioskCountsTest {
    private static final Map<String, Visits.Tally> PLAYED = Map.of("a", new Visits.Tally(1, 0, 0));

    @Test
    void aSaveThatIsBroughtAgainAddsItsLaterVisits() {
        Progress kiosk = visited(fresh(), "A", 3);
        Progress card = visited(fresh(), "B", 2);
        assertThat(bring(kiosk, card)).isTrue();
        assertThat(bring(kiosk, card)).isFalse();
        assertVisits(card, 5);

        assertThat(bring(visited(kiosk, "A", 10), card)).isTrue();
        assertVisits(card, 15);
    }

    @Test
    void kiosksThatSwapSavesInAnyOrderAllArriveAtTheTrueTotal() {
        Random random = new Random(1);
        List<Progress> kiosks = List.of(fresh(), fresh(), fresh(), fresh());
        List<Saved> copies = new ArrayList<>(List.of(Saved.NOTHING));
        for (int visits = 1; visits <= 300; visits++) {
            int one = random.nextInt(kiosks.size());
            copies.add(SaveFormat.decode(visited(kiosks.get(one), "k" + one, 1).text()));
            Progress other = kiosks.get(random.nextInt(kiosks.size()));
            other.join(copies.get(random.nextInt(copies.size())));
            assertThat(other.visits().count()).isLessThanOrEqualTo(visits);
        }
        kiosks.forEach(from -> kiosks.forEach(to -> bring(from, to)));
        kiosks.forEach(kiosk -> assertVisits(kiosk, 300));
    }

    @Test
    void countsThatAnEarlierReleaseAddedUpAreNeverCountedTwice() {
        Progress both = released("visits 50 5 0 0 0", "series a b", "tally a 5 0 0");
        bring(released("visits 30 3 0 0 0", "series a", "tally a 3 0 0"), both);
        assertVisits(both, 5);

        Progress upgraded = visited(released("visits 30 3 0 0 0", "series a", "tally a 3 0 0"), "A", 10);
        bring(upgraded, both);
        bring(both, upgraded);
        assertVisits(both, 15);
        assertVisits(upgraded, 15);
    }

    @Test
    void countsWithNoSeriesAreAddedOnlyToThoseBegunSince() {
        Progress kiosk = visited(fresh(), "A", 3);
        bring(released("visits 50 5 0 0 0", "tally a 5 0 0"), kiosk);
        bring(released("visits 60 6 0 0 0", "tally a 6 0 0"), kiosk);
        assertVisits(kiosk, 9);
    }

    @Test
    void tooManySeriesAreAddedUpAndLoseNoVisit() {
        Progress all = fresh();
        for (int round = 0; round < 2; round++) {
            for (int kiosk = 0; kiosk < 100; kiosk++) {
                bring(visited(fresh(), "k" + kiosk, 2), all);
            }
        }
        assertThat(all.now().counts().parts()).hasSize(KioskCounts.MAX_PARTS);
        assertVisits(all, 200);
    }

    @Test
    void twoGamesOnOneFolderThatTakeInOneSaveCountItOnce() {
        Store store = new MemoryStore();
        List<Autosave> games = List.of(start(store), start(store));
        for (Autosave game : games) {
            bring(visited(fresh(), "A", 3), visited(game.progress(), "B", 1));
            game.flush();
        }
        assertVisits(start(store).progress(), 5);
    }

    @Test
    void erasingLeavesTheCountsAndThoseThatAKioskAddsMeanwhile() {
        Store store = new MemoryStore();
        Autosave kiosk = start(store);
        visited(kiosk.progress(), "A", 2).recordWin("shark-1", new Win(3, 5, false));
        kiosk.flush();
        Autosave owner = start(store);
        visited(kiosk.progress(), "A", 1);
        kiosk.flush();

        owner.progress().erase();
        owner.flush();

        assertVisits(start(store).progress(), 3);
        assertThat(start(store).progress().levelsWon()).isZero();
    }

    @Test
    void aDeviceKeepsItsSeriesButACopyOfItsSaveDoesNot() {
        Store store = new MemoryStore();
        Progress kiosk = fresh();
        String series = KioskSeries.find(store, kiosk, message -> {});
        visited(kiosk, series, 1);

        assertThat(KioskSeries.find(store, kiosk, message -> {})).isEqualTo(series);
        assertThat(KioskSeries.find(new MemoryStore(), kiosk, message -> {})).isNotEqualTo(series);
        assertThat(KioskSeries.find(store, fresh(), message -> {}))
                .as("after the save was deleted")
                .isNotEqualTo(series);
    }

    @Test
    void aKioskThatGoesBackToAnOlderSaveStillAddsUpWithItsBackup() throws IOException {
        Store store = new MemoryStore();
        String older = runKiosk(store, 1).text();
        Progress backup = runKiosk(store, 2);
        store.delete(SaveFile.BACKUP);
        store.write(SaveFile.NAME, older);

        Progress kiosk = runKiosk(store, 2);
        bring(backup, kiosk);

        assertVisits(kiosk, 5);
    }

    @Test
    void soDoesOneWhoseWholeFolderWasPutBackFromACopy(@TempDir Path folder) throws Exception {
        Store store = new FolderStore(folder.resolve("kiosk"));
        runKiosk(store, 1);
        assertThat(runKiosk(store, 1).visits().series()).hasSize(1);
        shell(folder, "cp -a kiosk copy");
        Progress backup = runKiosk(store, 3);
        shell(folder, "rm -r kiosk && cp -a copy kiosk");

        bring(runKiosk(store, 2), backup);

        assertVisits(backup, 7);
    }

    private static void shell(Path folder, String command) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", command)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static Progress runKiosk(Store store, int visits) {
        Autosave game = start(store);
        visited(game.progress(), KioskSeries.find(store, game.progress(), message -> {}), visits);
        game.flush();
        return game.progress();
    }

    private static Autosave start(Store store) {
        return new Autosave(store, Workers.inline(message -> {}), message -> {});
    }

    private static Progress fresh() {
        return new Progress(Saved.NOTHING);
    }

    private static Progress released(String... lines) {
        SaveReader reader = new SaveReader();
        List.of(lines).forEach(reader::read);
        return new Progress(reader.saved());
    }

    private static Progress visited(Progress kiosk, String series, int times) {
        for (int i = 0; i < times; i++) {
            kiosk.countVisit(Visits.NONE, Visits.ofOne(series, new Period("start-1", 0, 1, 10, 0), PLAYED));
        }
        return kiosk;
    }

    private static boolean bring(Progress from, Progress to) {
        return to.join(SaveFormat.decode(from.text()));
    }

    private static void assertVisits(Progress kiosk, int count) {
        assertThat(kiosk.visits())
                .extracting(Visits::count, Visits::seconds, Visits::levels)
                .containsExactly(count, 10L * count, Map.of("a", new Visits.Tally(count, 0, 0)));
    }
}
