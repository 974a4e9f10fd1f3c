package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.leds.animation.Search;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabTest {
    private static final String TIE = "P....\n..#..\n...Z.\n....E";

    @Test
    void thePadGoesThroughTheSearchAndNoTurnPasses() {
        Player player = Player.inLevel(TIE).fromPauseMenu(Choice.LAB);
        assertThat(player.caption()).startsWith("Ring 0");
        assertThat(player.play("RRRL").caption()).startsWith("Ring 2");
        assertThat(player.play("D").caption()).endsWith("The search ends.");
        assertThat(player.play("RRR").caption()).startsWith("A tie of up and left at 4.");
        assertThat(player.play("UL").caption()).startsWith("Ring 0");
        assertThat(player.request(new Request.PointAt(4)).caption()).startsWith("Ring 4");
        assertThat(player.animation().turns()).isZero();
    }

    @Test
    void keptOnItFollowsEveryMoveAndUndoUntilItIsSwitchedOff() {
        Player player = Player.inLevel(TIE).request(Request.Shortcut.LAB).tap(Button.A);
        Search search = player.animation().search();
        assertThat(search.shownAt(4)).isEqualTo(4);
        player.play("R");
        assertThat(search.shownAt(4)).isEqualTo(3);
        assertThat(player.caption()).isEqualTo("The zombie goes up, where the number is lowest: 2.");
        player.tap(Button.B);
        assertThat(search.shownAt(4)).isEqualTo(4);

        player.fromPauseMenu(Choice.LAB).tap(Button.B);
        assertThat(player.screen().content()).isEqualTo(Content.Plain.BOARD);
        assertThat(player.animation().search()).isNull();
    }

    @Test
    void inTheEditorItFollowsEveryChange() {
        Player player = Player.inLevel(TIE).fromPauseMenu(Choice.EDIT_COPY).pass(500);
        player.fromPauseMenu(Choice.LAB);
        assertThat(player.play("R").caption()).isEqualTo("Ring 1 is 2 new cells beside ring 0.");
        player.tap(Button.A);
        assertThat(player.animation().search().shownAt(2)).isEqualTo(2);
        player.play("UUUULLLLR").tap(Button.A);
        assertThat(player.animation().search().shownAt(2)).isEqualTo(8);
    }

    @Test
    void theNextVisitorDoesNotFindItOn() {
        Player player = new Player(Player.options(true, 0, 0), new Disk());
        toTheBoard(player).request(Request.Shortcut.LAB).tap(Button.A);
        assertThat(player.animation().search()).isNotNull();
        player.fromPauseMenu(Choice.NEW_PLAYER).choose(Choice.YES);
        assertThat(toTheBoard(player).animation().search()).isNull();
    }

    private static Player toTheBoard(Player player) {
        player.pass(100).tap(Button.A);
        for (int second = 0; second < 120 && player.screen().content() != Content.Plain.BOARD; second++) {
            player.pass(1_000);
        }
        return player;
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "8,32", "32,16", "32,32", "128,64"})
    void onEveryPanelEachStageLooksDifferent(int width, int height) {
        for (boolean dimWalls : new boolean[] {false, true}) {
            Player player = Player.inLevel(TIE, width, height).fromPauseMenu(Choice.LAB);
            player.device.dimWalls = dimWalls;
            Search search = player.animation().search();
            Set<Set<Integer>> looks = new HashSet<>();
            for (int stage = 0; stage <= search.lastStage(); stage++) {
                Set<Integer> marks = new HashSet<>();
                // A card may come first.
                for (int beat = 0; beat < 30 && marks.isEmpty(); beat++) {
                    player.pass(beat == 0 ? 20 : 180);
                    for (int pixel = 0; pixel < width * height; pixel++) {
                        if (player.device.shown.ink(pixel % width, pixel / width) == Ink.TRAIL) {
                            marks.add(pixel);
                        }
                    }
                }
                looks.add(marks);
                player.tap(Button.RIGHT);
            }
            assertThat(looks).hasSize(search.lastStage() + 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "8,32", "32,16", "32,32"})
    void cardsTellEachStageAndTakeNoPress(int width, int height) {
        Player player = Player.inLevel(TIE, width, height).request(Request.Shortcut.LAB);
        assertCards(player, "DIVER 0", "RIGHT NEXT");
        assertCards(player.tap(Button.RIGHT), "RINGS 1");
        assertCards(player.play("RRRR"), "RINGS 5", "ZOMBIE 5");
        assertCards(player.tap(Button.DOWN), "RINGS 7", "RINGS END");
        assertCards(player.tap(Button.RIGHT), "ZOMBIE LOOK", "UP 4", "RIGHT 6", "DOWN 6", "LEFT 4");
        assertCards(player.tap(Button.RIGHT), "FORK TIE", "UP 1.", "LEFT 4.", "UP GO", "PLAY B");

        // The first stage opens on a card.
        assertThat(player.tap(Button.UP).tap(Button.RIGHT).animation().search().stage())
                .isEqualTo(1);
        assertThat(player.tap(Button.UP).tap(Button.B).screen().content()).isEqualTo(Content.Plain.BOARD);
    }

    @Test
    void cardsSayWhyAZombieDoesNotStepAndWhenTheGatesChange() {
        assertCards(inLab("PZ.E").play("DRR"), "ZOMBIE STAY");
        assertCards(inLab("hungry: yes\nshark: 4,0 3,0\nPE.Z.").play("DRR"), "HUNGRY GULP");
        assertCards(inLab("shark: 0,1 1,1\nP.=.Z\n.*##E").play("DR"), "GATE OPEN");
    }

    private static Player inLab(String level) {
        return Player.inLevel(level).request(Request.Shortcut.LAB);
    }

    /** Left alone, the panel shows these cards in this order. Each is an icon's name and a word. */
    private static void assertCards(Player player, String... cards) {
        Canvas shown = player.device.shown;
        List<String> seen = new ArrayList<>();
        for (int beat = 0; beat < 100; beat++) {
            seen.add(shown.toString());
            player.pass(180);
        }
        List<String> wanted = new ArrayList<>();
        for (String card : cards) {
            Icon icon = Icon.valueOf(card.substring(0, card.indexOf(' ')));
            String word = card.substring(card.indexOf(' ') + 1);
            for (int beat : new int[] {1, Card.beatsToRead(word, "", shown.width(), shown.height()) - 1}) {
                Canvas canvas = new Canvas(shown.width(), shown.height());
                Card.draw(canvas, icon, word, beat);
                wanted.add(canvas.toString());
            }
        }
        assertThat(seen).containsSubsequence(wanted);
    }
}
