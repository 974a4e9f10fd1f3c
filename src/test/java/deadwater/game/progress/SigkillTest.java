package deadwater.game.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.jobs.Workers;
import deadwater.hosts.disk.FolderStore;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SigkillTest {
    /** Wins and saves as fast as it can, and prints how many wins are safe after each write. */
    static final class Victim {
        public static void main(String[] args) {
            Autosave autosave = open(Path.of(args[0]));
            Progress progress = autosave.progress();
            int number = progress.levelsWon();
            while (!System.out.checkError()) {
                progress.recordWin(args[1] + number++, new Win(3, 7, false));
                autosave.flush();
                System.out.println(progress.levelsWon());
            }
        }

        private Victim() {}
    }

    @Test
    void thirtyKillsLoseNoSavedWin(@TempDir Path folder) throws Exception {
        Random random = new Random(1);
        for (int kill = 0; kill < 30; kill++) {
            Process victim = start(folder, "level-");
            int safe;
            try (BufferedReader reports = victim.inputReader(UTF_8)) {
                safe = Integer.parseInt(reports.readLine());
                LockSupport.parkNanos(random.nextInt(10_000_000));
                // By its handle, because the Process would close the reports that are still to be read.
                victim.toHandle().destroyForcibly();
                victim.waitFor();
                safe = reports.lines().mapToInt(Integer::parseInt).reduce(safe, Math::max);
            }
            assertThat(open(folder).progress().levelsWon()).isBetween(safe, safe + 1);
        }
        assertThat(folder).isDirectoryNotContaining("glob:**damaged*");
    }

    @Test
    void twoGamesThatSaveAtOnceLoseNoWin(@TempDir Path folder) throws Exception {
        List<Process> games = List.of(start(folder, "first-"), start(folder, "second-"));
        for (Process game : games) {
            BufferedReader reports = game.inputReader(UTF_8);
            for (int win = 0; win < 100; win++) {
                assertThat(reports.readLine()).isNotNull();
            }
        }
        for (Process game : games) {
            game.destroyForcibly().waitFor();
        }
        for (String prefix : List.of("first-", "second-")) {
            IntSummaryStatistics numbers = open(folder).progress().now().wins().keySet().stream()
                    .filter(id -> id.startsWith(prefix))
                    .mapToInt(id -> Integer.parseInt(id.substring(prefix.length())))
                    .summaryStatistics();
            assertThat(numbers.getCount())
                    .isGreaterThanOrEqualTo(100)
                    .isEqualTo(numbers.getMax() - numbers.getMin() + 1);
        }
    }

    private static Autosave open(Path folder) {
        return new Autosave(new FolderStore(folder), Workers.inline(System.err::println), System.err::println);
    }

    private static Process start(Path folder, String prefix) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        folder.toString(),
                        prefix)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
