package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.base.device.Handheld;
import deadwater.base.jobs.Workers;
import deadwater.game.model.Choice;
import deadwater.game.model.Frontend;
import deadwater.hosts.jvm.ThreadWorkers;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AllocationTest {
    /** Turns, a catch, undos, a peek, a planned route, the search on show and saving, through the whole loop down to the chip model. */
    static final class Session implements Runnable {
        private final List<Workers> threads = new ArrayList<>();
        private final Player stepping = inSavedGame(false, 16, 16);
        private final Player planning = inSavedGame(true, 32, 16);
        private final Player searching =
                inSavedGame(false, 16, 16).fromPauseMenu(Choice.LAB).tap(Button.A);
        private final Player studying =
                inSavedGame(false, 16, 16).fromPauseMenu(Choice.LAB).play("DRR");

        private Player inSavedGame(boolean planMode, int width, int height) {
            Disk disk = new Disk();
            disk.given(progress -> progress.preferences(progress.preferences().withPlanMode(planMode)));
            disk.given(progress -> progress.beginGame("shark-1", LevelFile.parse("test", Player.FIRST_BITE)));
            FakeHandheld device = new FakeHandheld(width, height);
            Handheld handheld = new Handheld(Panels.plain(width, height), device, device, device, device, device);
            threads.add(new ThreadWorkers(device, disk.log::add));
            Game game = new Game(
                    handheld, Frontend.NONE, Player.options(null), disk.services(threads.get(threads.size() - 1)));
            return new Player(device, game).pass(3_000);
        }

        @Override
        public void run() {
            stepping.tap(Button.DOWN).tap(Button.A).tap(Button.B).holdFor(Button.MENU, 1_000);
            stepping.tap(Button.LEFT).tap(Button.LEFT).pass(6_000).holdFor(Button.B, 1_000);
            searching.tap(Button.UP).pass(3_000).tap(Button.B);
            studying.pass(500);
            planning.tap(Button.UP)
                    .tap(Button.DOWN)
                    .holdFor(Button.A, 500)
                    .tap(Button.A)
                    .pass(2_000);
            if (planning.animation().turns() != 3) {
                throw new AssertionError("the route did not run");
            }
            planning.holdFor(Button.B, 1_000).pass(30_000);
            // So every run starts a save on the real threads, and takes one back.
            threads.get(0).finishSaving();
            threads.get(1).finishSaving();
            threads.get(2).finishSaving();
        }
    }

    @Test
    void playingAllocatesNothing() {
        assertThat(Allocation.bytes(new Session())).isZero();
    }

    @Test
    void norDoesItInTheInterpreter() throws Exception {
        assertThat(Allocation.bytesInterpreted(Session.class)).isZero();
    }
}
