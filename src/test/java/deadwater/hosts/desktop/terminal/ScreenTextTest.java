package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.rules.campaign.Campaign;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class ScreenTextTest {
    @Test
    void aMenuIsAListWithTheChoiceMarked() {
        assertThat(lines(ScreenCopies.menu(1, Choice.RESUME, Choice.HINT, Choice.RESTART), 20))
                .containsExactly("A menu", "", "  Play on", "> Hint", "  Restart");
    }

    @Test
    void aLongListKeepsTheChoiceInView() {
        assertThat(lines(ScreenCopies.menu(3, Choice.RESUME, Choice.SKIP, Choice.HINT, Choice.RESTART), 4))
                .containsExactly("A menu   4 of 4", "", "  Hint", "> Restart");
    }

    @Test
    void aWorldHasItsStarsAndItsNameStaysTextOfABoundedWidth() {
        String name = "\033[2J" + "鮫".repeat(100);
        ScreenCopy map = ScreenCopies.map(
                List.of(ScreenCopies.world(
                        "pack", name, Campaign.worlds().get(0).stages())),
                0);
        assertThat(lines(map, 20).get(2)).isEqualTo("> ?[2J" + "鮫".repeat(10) + "…  ★ 2/27");
    }

    @Test
    void aCodeShowsItsCursor() {
        assertThat(lines(ScreenCopies.of(new Content.Digits("120000", 2)), 20)).containsExactly(" 1  2 [0] 0  0  0");
    }

    @Test
    void theLegendGivesWayToTheBoard() {
        assertThat(lines(ScreenCopies.playing(Boards.BITE), 20)).contains("E  the exit");
        assertThat(lines(ScreenCopies.playing(Boards.BITE), 5)).hasSize(4);
    }

    private static List<String> lines(ScreenCopy screen, int rows) {
        return ScreenText.lines(screen, rows).stream()
                .map(AttributedString::toString)
                .map(String::stripTrailing)
                .toList();
    }
}
