package deadwater.game;

import deadwater.base.device.Button;
import deadwater.game.editor.Edit;
import deadwater.game.editor.Piece;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.jvm.ThreadWorkers;
import deadwater.rules.Level;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * How long the map of a data folder takes to open, and the heap that is in use with it open. With {@code strain}, the
 * editor has 200 steps to undo on the largest board, and each time the hardest level is being solved and the save written.
 */
final class MapCost {
    private static final int ROUNDS = 5;
    private static final int UNDO_STEPS = 200;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Path HARDEST = Path.of("src/test/resources/levels/hardest-64x64.level");

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Player player;
    private volatile long readingNanos;

    private MapCost(Path folder, Level first) {
        FakeHandheld device = new FakeHandheld(16, 16);
        player = new Player(
                device,
                Player.options(first),
                new Services(
                        new FolderStore(folder), () -> read(folder), new ThreadWorkers(device, log::add), log::add));
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        boolean strain = args.length > 1;
        Level level = strain ? UserFiles.level(HARDEST) : LevelFile.parse("first bite", Player.FIRST_BITE);
        MapCost cost = new MapCost(folder, level);
        cost.player.pass(10_000);
        if (strain) {
            cost.edit();
        }
        double[] millis = new double[ROUNDS];
        long mostHeld = 0;
        int levels = 0;
        for (int round = 0; round < ROUNDS; round++) {
            cost.player.request(new Request.PlayLevel(level)).pass(10_000).tap(Button.MENU);
            millis[round] = cost.openMap();
            levels = cost.player.menu().map().stream()
                    .mapToInt(world -> world.levels().size())
                    .sum();
            cost.player.choose("own");
            System.gc();
            mostHeld = Math.max(
                    mostHeld,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            // A move in one of its levels has the whole save written again.
            cost.player
                    .request(new Request.ChooseItem(2 + round))
                    .pass(10_000)
                    .tap(Button.A)
                    .pass(10_000)
                    .tap(Button.A);
        }
        cost.player.quit();
        cost.requireNoFailure();
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf(
                "%-8s %,5d levels: opens in %4.0f ms at first, median %4.0f ms; %4.1f MB held%n",
                folder.getFileName(), levels, first, millis[ROUNDS / 2], mostHeld / 1048576.0);
    }

    private void edit() {
        player.fromPauseMenu(Choice.EDIT_COPY);
        for (int waited = 0; !(player.screen().content() instanceof Content.Editing); waited++) {
            waitForJobs(waited);
        }
        player.request(new Request.ApplyEdit(Edit.choose(Piece.WALL)));
        for (int step = 0; step < UNDO_STEPS; step++) {
            int cell = 50 * 64 + step;
            player.request(new Request.ApplyEdit(Edit.press(cell, false)));
            player.request(new Request.ApplyEdit(Edit.release(cell)));
        }
        player.request(Request.Shortcut.LEAVE_EDITOR);
    }

    /** The CPU time of reading the folder and of the tick that builds the menu, which a busy machine does not stretch. */
    private double openMap() {
        player.tap(Button.DOWN);
        readingNanos = 0;
        long lastTick = THREADS.getCurrentThreadCpuTime();
        player.tap(Button.A);
        for (int waited = 0; !player.isAt(Choice.STAGE); waited++) {
            lastTick = THREADS.getCurrentThreadCpuTime();
            waitForJobs(waited);
        }
        return (readingNanos + THREADS.getCurrentThreadCpuTime() - lastTick) / 1e6;
    }

    private UserLevels read(Path folder) {
        long start = THREADS.getCurrentThreadCpuTime();
        UserLevels userLevels = UserLevelsReader.read(new DiskEntry(folder));
        readingNanos = THREADS.getCurrentThreadCpuTime() - start;
        return userLevels;
    }

    private void waitForJobs(int waitedMillis) {
        if (waitedMillis > 300_000) {
            throw new IllegalStateException("stuck at: " + player.caption());
        }
        LockSupport.parkNanos(1_000_000);
        player.step();
    }

    private void requireNoFailure() {
        List<String> failures =
                log.stream().filter(line -> !line.startsWith("skipped ")).toList();
        if (!failures.isEmpty()) {
            throw new IllegalStateException(String.join("\n", failures));
        }
    }
}
