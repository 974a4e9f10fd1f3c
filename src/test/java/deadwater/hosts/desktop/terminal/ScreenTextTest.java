package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.leds.art.Icon;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import java.util.List;
import java.util.stream.Stream;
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
    void aCrossGivesEachItemsKey() {
        List<MenuItem> items = Stream.of(Choice.RESUME, Choice.HINT, Choice.RESTART)
                .map(Choice::item)
                .toList();
        MenuModel cross = new MenuModel("1-1", items, 0, List.of(), List.of(), new MenuModel.Cross("", "par 6"));
        assertThat(lines(ScreenCopies.of(cross), 20))
                .containsExactly("1-1", "par 6", "", "↵ Play on", "→ Hint", "← Restart");
    }

    @Test
    void theMapHasARowForEachWorldWhoseNameStaysTextOfABoundedWidth() {
        List<Stage> stages = Campaign.worlds().get(0).stages();
        MapWorld world = ScreenCopies.world("pack", "\033[2J" + "鮫".repeat(100), stages);
        List<MenuItem> items = stages.stream()
                .map(stage -> new MenuItem(Choice.STAGE, stage.id(), Icon.LEVELS, "", "Reef", "", 0))
                .toList();
        assertThat(lines(ScreenCopies.of(new MenuModel("", items, 1, List.of(world))), 20))
                .containsExactly("Reef ···", "", "?[2J鮫鮫鮫鮫  ·>· · · · · · · ·");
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
