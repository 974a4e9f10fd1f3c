package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.store.MemoryStore;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.session.Place;
import deadwater.leds.art.Font;
import deadwater.leds.cards.Ticker;
import deadwater.rules.Move;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How few taps everything takes. */
class MenuTapsTest {
    /** One move into 1-1. Searches are left waiting, since only the way to each level counts here. */
    private static Player inFirstLevel(Disk disk) {
        Services services = disk.services(new LateWorkers(Job.Lane.SEARCHING));
        Player player = new Player(new FakeHandheld(16, 16), Player.options(null), services);
        return player.flick(Button.A).flick(Button.B).flick(Button.A);
    }

    @Test
    void fromInsideALevel() {
        Map<String, Integer> taps = new HashMap<>();
        List<Stage> mine = List.of(new Stage("mine", LevelFile.parse("mine", "P.E")));
        List<World> added =
                List.of(new World("own", "OWN", mine), new World("pack-a", "A", mine), new World("pack-b", "B", mine));
        MenuSearch.run(
                () -> inFirstLevel(new Disk(new MemoryStore(), () -> new UserLevels(added, List.of()))),
                menu -> true,
                step -> taps.putIfAbsent(whatWasChosen(step), step.path().size()));

        assertThat(taps.get("HINT")).isEqualTo(2);
        assertThat(taps.get("RETRY")).isEqualTo(2);
        assertThat(taps.get("DAY")).isLessThanOrEqualTo(5);
        assertThat(taps.get("MAKE")).isLessThanOrEqualTo(6);
        assertThat(taps.get("5-5")).isLessThanOrEqualTo(12);
        assertThat(taps.get("1")).as("the first level of one's own").isLessThanOrEqualTo(6);
        assertThat(Campaign.worlds().stream().flatMap(world -> Place.allIn(world).stream()))
                .hasSize(90)
                .allSatisfy(place ->
                        assertThat(taps.get(place.number())).as(place.number()).isLessThanOrEqualTo(13));
    }

    @Test
    void fromTheEditorsBoard() {
        Map<String, Integer> taps = new HashMap<>();
        MenuSearch.run(
                () -> inFirstLevel(new Disk()).fromPauseMenu(Choice.HOME).choose(Choice.EDITOR),
                menu -> menu.indexOf(Choice.PLAY_ON) < 0,
                step -> taps.putIfAbsent(wordOf(step), step.path().size()));

        assertThat("WALL RUB SHARK ZOMBIE YOU EXIT PLATE GATE RULE SIZE NAME BY LAB REDO LIST NEW HOME SAVE TRY"
                        .split(" "))
                .allSatisfy(tool -> assertThat(taps.get(tool)).as(tool).isLessThanOrEqualTo(6));
    }

    @Test
    void thePauseOffersFiveThingsAndHomeIsOne() {
        assertThat(inFirstLevel(new Disk()).tap(Button.MENU).menu().items())
                .extracting(MenuItem::label)
                .containsExactly("Play on", "Hint", "Restart", "Home", "More");
    }

    @Test
    void thePauseShowsTurnsAgainstParAsSoonAsThatIsKnown() {
        LateWorkers searches = new LateWorkers(Job.Lane.SEARCHING);
        Player player = new Player(new FakeHandheld(16, 16), Player.options(null), new Disk().services(searches));
        player.tap(Button.A).tap(Button.B).play("WW").tap(Button.MENU);
        assertThat(player.picture()).startsWith(topLine("2/?"));

        searches.runNewestFirst();
        assertThat(player.pass(100).picture()).startsWith(topLine("2/6"));
        assertThat(player.menu().cross().status()).isEqualTo("2 turns, par 6");
    }

    private static String topLine(String text) {
        Canvas canvas = new Canvas(16, Font.SMALL.height());
        Ticker.draw(canvas, text, 0, 0, 0);
        return canvas.toString();
    }

    /** The word of the item that a press chose, if that led out of the menus. */
    private static String whatWasChosen(MenuSearch.Step step) {
        return step.player().screen().content() instanceof MenuModel ? "" : wordOf(step);
    }

    private static String wordOf(MenuSearch.Step step) {
        MenuModel menu = step.from();
        Button pressed = step.path().get(step.path().size() - 1);
        for (int i = 0; menu != null && i < menu.items().size(); i++) {
            Move push = menu.pushFor(i);
            if (push == null ? pressed == Button.A && i == menu.chosen() : pressed == Player.button(push)) {
                return menu.items().get(i).englishWord();
            }
        }
        return "";
    }
}
