package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.model.Choice;
import deadwater.game.model.Request;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for the picture on every panel. */
class PictureTest {
    private static final String LARGE = "shark: 2,2 9,2\n" + ".".repeat(19) + "E\n" + (".".repeat(20) + "\n").repeat(9)
            + "....#Z..P.#.........\n" + (".".repeat(20) + "\n").repeat(9);

    static Stream<Arguments> panels() {
        return Stream.concat(
                Stream.of("8x8", "16x16", "32x8", "32x32", "8x32", "16x32", "24x24", "128x64")
                        .map(size -> panel(size, false)),
                Stream.of("8x8", "16x16", "40x8", "32x16").map(size -> panel(size, true)));
    }

    private static Arguments panel(String size, boolean dim) {
        String[] sides = size.split("x", -1);
        return Arguments.of(new Kind(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), dim));
    }

    record Kind(int width, int height, boolean dim) {
        Player start(Level level) {
            FakeHandheld device = new FakeHandheld(width, height);
            device.dimWalls = dim;
            return new Player(device, Player.options(level), new Disk().services());
        }

        Player inLevel(String text) {
            return start(LevelFile.parse("test", text)).pass(3_000);
        }
    }

    @ParameterizedTest
    @MethodSource("panels")
    void noPixelFlashesMoreThanThreeTimesASecondWhileIdle(Kind panel) {
        for (String level : List.of(Player.FIRST_BITE, Player.CROWD, LARGE, "move: slide\n" + Player.CROWD)) {
            Player player = panel.inLevel(level);
            assertCalmEnough(player, 3);
            assertCalmEnough(player.hold(Button.MENU).pass(400), 3);
            player.release(Button.MENU).fromPauseMenu(Choice.HINT).pass(1_000);
            assertCalmEnough(player, 3);
            player.fromPauseMenu(Choice.PLAN_MODE)
                    .play("LL")
                    .holdFor(Button.A, 400)
                    .play("R");
            assertCalmEnough(player, 3);
        }
        assertCalmEnough(panel.inLevel(Player.FIRST_BITE).play("LL").pass(1_300), 3);
        assertCalmEnough(panel.inLevel(Player.FIRST_BITE).win(), 3);
        Player stranger = panel.start(null);
        assertCalmEnough(stranger, 3);
        assertCalmEnough(stranger.tap(Button.A).tap(Button.A).fromPauseMenu(Choice.MAP), 3);
    }

    @ParameterizedTest
    @MethodSource("panels")
    void norDoesOneInTheLab(Kind panel) {
        Player player = panel.inLevel(Player.CROWD).request(Request.Shortcut.LAB);
        assertCalmEnough(player, 3);
        for (String press : List.of("D", "R", "R")) {
            assertCalmEnough(player.play(press), 3);
        }
    }

    @ParameterizedTest
    @MethodSource("panels")
    void calmMotionIsSlowerStill(Kind panel) {
        Player player = panel.inLevel(Player.CROWD);
        player.fromPauseMenu(Choice.SETTINGS)
                .choose(Choice.CALM_IS_OFF)
                .tap(Button.B)
                .tap(Button.B);
        assertCalmEnough(player, 1.5);
    }

    @ParameterizedTest
    @MethodSource("panels")
    void aPadPressChangesThePictureAtOnce(Kind panel) {
        Random random = new Random(1);
        for (String level : List.of(Player.FIRST_BITE, Player.CROWD, LARGE, "move: slide\n" + Player.CROWD)) {
            for (boolean planMode : new boolean[] {false, true}) {
                Player player = panel.inLevel(level);
                if (planMode) {
                    player.fromPauseMenu(Choice.PLAN_MODE);
                }
                for (int press = 0; press < 80; press++) {
                    Button button = Player.button(Move.of(random.nextInt(Move.DIRECTIONS)));
                    String before = player.picture();
                    assertThat(player.hold(button).picture())
                            .as("press %d", press)
                            .isNotEqualTo(before);
                    player.pass(40).release(button).pass(600 + random.nextInt(800));
                    if (player.animation() == null || player.animation().outcome() != Outcome.PLAYING) {
                        player.pass(1_000).tap(Button.B).pass(200);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("panels")
    void peekingShowsMoreAndLetsGoWithoutATrace(Kind panel) {
        Player player = panel.inLevel(Player.FIRST_BITE);
        Set<String> idle = pictures(player, 30_000);
        Set<String> peeking = pictures(player.hold(Button.MENU).pass(400), 3_000);
        assertThat(idle.containsAll(peeking)).isFalse();
        assertThat(idle).containsAll(pictures(player.release(Button.MENU), 3_000));
        assertThat(player.animation().turns()).isZero();
    }

    private static Set<String> pictures(Player player, int millis) {
        Set<String> pictures = new HashSet<>();
        for (int passed = 0; passed < millis; passed += 60) {
            pictures.add(player.pass(60).picture());
        }
        return pictures;
    }

    private static int tone(Ink ink, Player player) {
        return ink == Ink.DARK ? 0 : ink.isDim() && player.device.dimWalls ? 1 : 2;
    }

    /** A flash is two changes; counts them for each pixel in every window of a second. */
    private static void assertCalmEnough(Player player, double flashesPerSecond) {
        Canvas shown = player.device.shown;
        Canvas last = new Canvas(shown.width(), shown.height());
        last.copyFrom(player.pass(100).device.shown);
        List<List<Long>> changes = new ArrayList<>();
        for (int pixel = 0; pixel < shown.width() * shown.height(); pixel++) {
            changes.add(new ArrayList<>());
        }
        for (int sample = 0; sample < 300; sample++) {
            player.pass(20);
            for (int pixel = 0; pixel < changes.size(); pixel++) {
                int x = pixel % shown.width();
                int y = pixel / shown.width();
                if (tone(shown.ink(x, y), player) != tone(last.ink(x, y), player)) {
                    changes.get(pixel).add(player.device.now);
                }
            }
            last.copyFrom(shown);
        }
        int allowed = (int) (2 * flashesPerSecond);
        for (List<Long> times : changes) {
            for (int i = allowed; i < times.size(); i++) {
                assertThat(times.get(i) - times.get(i - allowed))
                        .as(player.caption())
                        .isGreaterThanOrEqualTo(1_000);
            }
        }
    }
}
