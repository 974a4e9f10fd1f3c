package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.progress.Win;
import deadwater.rules.Move;
import deadwater.rules.campaign.Campaign;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The whole campaign in one picture. */
class MapTest {
    private static final int GRID_LEFT = 2;

    private Player onTheMap() {
        Disk disk = new Disk().given(progress -> {
            Stream.of("shark-1", "grab-5", "deep-9").forEach(id -> progress.recordWin(id, new Win(2, 9, false)));
            progress.beginGame(
                    "both-3", Campaign.worlds().get(2).stages().get(2).level());
            progress.recordMove(Move.WAIT);
            progress.beginGame(
                    "shark-2", Campaign.worlds().get(0).stages().get(1).level());
        });
        return Player.atTitle(disk).tap(Button.B).fromPauseMenu(Choice.MAP);
    }

    /** The numbers of the levels whose LEDs are lit. */
    private static Set<String> lit(Player player) {
        Set<String> lit = new TreeSet<>();
        for (int i = 0; i < 90; i++) {
            if (player.device.shown.isLit(GRID_LEFT + i % 9, i / 9)) {
                lit.add((i / 9 + 1) + "-" + (i % 9 + 1));
            }
        }
        return lit;
    }

    @Test
    void winsAreSteadyAndTheCursorAndAHalfPlayedLevelBlink() {
        Player player = onTheMap();
        Set<String> ever = lit(player);
        Set<String> always = lit(player);
        for (int beat = 0; beat < 20; beat++) {
            ever.addAll(lit(player.pass(180)));
            always.retainAll(lit(player));
        }
        assertThat(always).containsExactlyInAnyOrder("1-1", "5-5", "10-9");
        assertThat(ever).containsExactlyInAnyOrder("1-1", "5-5", "10-9", "1-2", "3-3");
    }

    @Test
    void itOpensOnThePresentLevelAndThePadGoesByLevelsAndWorlds() {
        Player player = onTheMap();
        assertThat(player.caption()).isEqualTo("1-2 Gatekeeper.");
        assertThat(player.play("DDR").caption()).startsWith("3-3").endsWith("half played.");
        assertThat(player.play("LLL").caption()).startsWith("2-9");
        assertThat(player.play("UU").caption()).startsWith("10-9");
        assertThat(player.play("R").caption()).startsWith("1-1");
    }

    @Test
    void onlyALevelWithMovesIsHalfPlayed() {
        assertThat(onTheMap().menu().map().stream().flatMap(world -> world.levels().stream()))
                .filteredOn(MapWorld.MapLevel::halfPlayed)
                .extracting(MapWorld.MapLevel::number)
                .containsExactly("3-3");
    }
}
