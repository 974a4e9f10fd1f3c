package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.Panels;
import deadwater.device.Button;
import deadwater.device.Handheld;
import deadwater.puzzle.format.LevelFile;
import deadwater.view.Frontend;
import org.junit.jupiter.api.Test;

class AllocationTest {
    /** Turns, a catch, undos, a peek and a planned route, through the whole loop down to the chip model. */
    static final class Session implements Runnable {
        private final Player stepping = inSavedGame(false, 16, 16);
        private final Player planning = inSavedGame(true, 32, 16);

        private static Player inSavedGame(boolean planMode, int width, int height) {
            MemoryStorage storage = new MemoryStorage();
            storage.progress.preferences(storage.progress.preferences().withPlanMode(planMode));
            storage.progress.beginGame("shark-1", LevelFile.parse("test", Player.FIRST_BITE));
            FakeHandheld device = new FakeHandheld(width, height);
            Handheld handheld = new Handheld(Panels.plain(width, height), device, device, device, device, device);
            Game game = new Game(handheld, Frontend.NONE, Player.options(null), storage, Workers.inline());
            return new Player(device, game).pass(3_000);
        }

        @Override
        public void run() {
            stepping.tap(Button.DOWN).tap(Button.A).tap(Button.B).holdFor(Button.MENU, 1_000);
            stepping.tap(Button.LEFT).tap(Button.LEFT).pass(6_000).holdFor(Button.B, 1_000);
            planning.tap(Button.UP)
                    .tap(Button.DOWN)
                    .holdFor(Button.A, 500)
                    .tap(Button.A)
                    .pass(2_000);
            if (planning.animation().turns() != 3) {
                throw new AssertionError("the route did not run");
            }
            planning.holdFor(Button.B, 1_000);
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
