package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.screens.menu.BrightnessScreen;
import deadwater.game.screens.menu.CodeEntryScreen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.play.ResultScreen;
import deadwater.game.screens.show.Slideshow;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random presses: a million in all in CI. */
class MonkeyTest {
    private static final int PRESSES = Integer.getInteger("deadwater.seeds", 1) * 62_500;
    private static final int MOST_PRESSES_TO_LEAVE = 12;

    @ParameterizedTest
    @CsvSource({"1, 16, 16, false", "2, 8, 8, false", "3, 32, 8, true", "4, 16, 16, true"})
    void randomPressesFindNoCrashAndNoScreenWithoutAWayOut(long seed, int width, int height, boolean kiosk) {
        Random random = new Random(seed);
        GameOptions options = Player.options(kiosk, 20, 30);
        Player monkey = new Player(new FakeHandheld(width, height), options, new Disk().services());
        Set<Class<?>> visited = new HashSet<>();
        for (int press = 0; press < PRESSES; press++) {
            Button button = Button.of(random.nextInt(Button.COUNT));
            monkey.hold(button).pass(random.nextInt(50) == 0 ? 500 : 0);
            // Now and then a button stays down through the next presses.
            if (random.nextInt(20) > 0) {
                monkey.release(button);
            }
            monkey.pass(random.nextInt(5_000) == 0 ? 35_000 : random.nextInt(30));
            boolean firstVisit = visited.add(monkey.screen().getClass());
            if (firstVisit || random.nextInt(100) == 0) {
                assertCanReachALevel(monkey);
            }
            if (random.nextInt(500) == 0 && monkey.screen() instanceof PlayScreen) {
                winIfPossible(monkey);
            }
            if (random.nextInt(500) == 0) {
                openAnyItemAtHome(monkey, random);
            }
        }
        assertThat(visited)
                .contains(
                        PlayScreen.class,
                        MenuScreen.class,
                        Slideshow.class,
                        ResultScreen.class,
                        CodeEntryScreen.class,
                        BrightnessScreen.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void norDoTheyWhenJobsEndLateInAnyOrderOrFail(boolean kiosk) {
        Random random = new Random(5);
        LateWorkers workers = new LateWorkers(Job.Lane.values());
        Disk disk = new Disk();
        Player monkey = new Player(new FakeHandheld(16, 16), Player.options(kiosk, 20, 30), disk.services(workers));
        for (int press = 0; press < PRESSES / 4; press++) {
            monkey.tap(Button.of(random.nextInt(Button.COUNT))).pass(random.nextInt(2_000) == 0 ? 35_000 : 0);
            if (random.nextInt(100) == 0) {
                workers.failAll();
            } else if (random.nextBoolean()) {
                workers.runAny(random);
            }
        }
        monkey.quit();
        assertThat(kiosk ? disk.saved().visits().count() : disk.saved().games().size())
                .isPositive();
    }

    // Nor would they often get as far as the home menu's later items.
    private static void openAnyItemAtHome(Player monkey, Random random) {
        assertCanReachALevel(monkey);
        if (monkey.tap(Button.MENU).isAt(Choice.RESUME)) {
            monkey.choose(Choice.HOME);
            monkey.play("R".repeat(random.nextInt(monkey.menu().items().size())) + "W");
        }
    }

    // Random presses alone would seldom get past the first levels.
    private static void winIfPossible(Player monkey) {
        assertCanReachALevel(monkey);
        if (isEditing(monkey.tap(Button.MENU))) {
            return;
        }
        monkey.choose(Choice.RESTART);
        if (monkey.screen().prompts().contains(new Prompt(Prompt.Input.PAD, Text.PROMPT_MOVE))) {
            monkey.win();
        }
    }

    /** B leaves everything but the home menu, whose first card is "play", the editor, whose tools lead home, and a lesson. */
    private static void assertCanReachALevel(Player monkey) {
        monkey.device.down = 0;
        monkey.pass(2_000).tap(Button.B);
        for (int press = 0; press < MOST_PRESSES_TO_LEAVE && !(monkey.screen() instanceof PlayScreen); press++) {
            if (monkey.screen().content() instanceof Content.Practice) {
                List<Prompt> help = monkey.screen().prompts();
                monkey.tap(help.get(help.size() - 1).control() == Prompt.Input.A ? Button.A : Button.MENU);
            } else if (!isEditing(monkey)) {
                monkey.tap(monkey.isAt(Choice.PLAY_ON) ? Button.A : Button.B);
            } else if (!isEditing(monkey.tap(Button.MENU))) {
                monkey.choose(Choice.HOME);
            }
        }
        assertThat(monkey.screen()).as(monkey.caption()).isInstanceOf(PlayScreen.class);
    }

    private static boolean isEditing(Player monkey) {
        return monkey.screen().content() instanceof Content.Editing;
    }
}
