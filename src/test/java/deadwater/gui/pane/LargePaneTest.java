package deadwater.gui.pane;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MapWorld;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.model.Score;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.leds.art.Icon;
import deadwater.rules.campaign.Stage;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargePaneTest {
    private static final Click BACK = new Click.Press(KeyAction.B);

    private BufferedImage image = new BufferedImage(640, 640, BufferedImage.TYPE_INT_RGB);
    private final LargePane pane = new LargePane();

    @Test
    void everyCellOfABoardInPlayCanBeClicked() {
        assertThat(clicks(ScreenCopies.playing(Boards.BITE)))
                .containsExactlyElementsOf(IntStream.range(0, 15)
                        .mapToObj(cell -> new Click.Ask(new Request.PointAt(cell)))
                        .toList());
    }

    @Test
    void aMenuOffersItsItemsInOrderAndAWayBack() {
        assertThat(clicks(ScreenCopies.menu(1, Choice.RESUME, Choice.HINT)))
                .containsExactly(
                        BACK, new Click.Ask(new Request.ChooseItem(0)), new Click.Ask(new Request.ChooseItem(1)));
        assertThat(clicks(ScreenCopies.menu(0, Arrays.copyOf(Choice.values(), 14))))
                .hasSize(15);
    }

    @ParameterizedTest
    @CsvSource({"640,640", "1400,640", "640,900"})
    void theMapHoldsTheWholeCampaignAtOnce(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        List<Click> expected = new ArrayList<>(List.of(BACK));
        stages().forEach(stage -> expected.add(open(stage)));
        assertThat(clicks(ScreenCopies.map(ScreenCopies.campaign(), 0))).containsExactlyElementsOf(expected);
    }

    @ParameterizedTest
    @CsvSource({"440,460", "535,440"})
    void onAPhoneEachLevelOfTheMapIsLargeEnoughForAFinger(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        ScreenCopy map = ScreenCopies.map(ScreenCopies.campaign(), 0);
        assertThat(LargePane.leastSide(map, new Box(0, 0, 360, 596))).isEqualTo(440);
        Set<Click> reached = new LinkedHashSet<>();
        for (int page = 0; page < 4; page++) {
            Targets targets = paint(map);
            // A finger covers 44 pixels, and these panes are drawn at 0.7 or more.
            for (int y = 0; y < height; y += 4) {
                for (int x = 0; x < width; x += 4) {
                    Click click = targets.at(new Point(x, y));
                    if (click != null && click.equals(targets.at(new Point(x + 63, y + 63)))) {
                        reached.add(click);
                    }
                }
            }
            pane.scroll(5);
        }
        assertThat(reached)
                .containsExactlyElementsOf(
                        stages().stream().map(LargePaneTest::open).toList());
    }

    @Test
    void theMapShowsTheStarsEarned() {
        MapWorld played = ScreenCopies.campaign().get(0);
        List<MapWorld.MapLevel> noStars = played.levels().stream()
                .map(level -> new MapWorld.MapLevel(level.stage(), level.number(), 0, false, 0))
                .toList();
        clicks(ScreenCopies.map(List.of(new MapWorld(played.id(), played.name(), noStars)), 0));
        long without = goldUnderTheHeading();
        clicks(ScreenCopies.map(List.of(played), 0));
        assertThat(goldUnderTheHeading()).isGreaterThan(without + 20);
    }

    @Test
    void aLongMapScrollsWithTheWheelAndFollowsTheCursor() {
        List<Stage> stages = stages();
        List<MapWorld> worlds = IntStream.range(0, 30)
                .mapToObj(i -> ScreenCopies.world("pack-" + i, "Pack " + i, stages.subList(i, i + 1)))
                .toList();
        assertThat(clicks(ScreenCopies.map(worlds, 0)))
                .contains(open(stages.get(0)))
                .doesNotContain(open(stages.get(29)));
        pane.scroll(100);
        assertThat(clicks(ScreenCopies.map(worlds, 0)))
                .contains(open(stages.get(29)))
                .doesNotContain(open(stages.get(0)));
        assertThat(clicks(ScreenCopies.map(worlds, 1))).contains(open(stages.get(1)));
    }

    @Test
    void aLargePackGoesOnOverSeveralRows() {
        List<Stage> stages = stages().subList(0, 25);
        assertThat(clicks(ScreenCopies.map(List.of(ScreenCopies.world("class", "W".repeat(300), stages)), 0)))
                .containsAll(stages.stream().map(LargePaneTest::open).toList());
    }

    @Test
    void aCodeCanBeClickedInButOneThatIsOnlyShownCannot() {
        assertThat(clicks(ScreenCopies.of(new Content.Digits("12345678", 3))))
                .containsAll(IntStream.range(0, 10)
                        .mapToObj(digit -> new Click.Ask(new Request.TypeDigit(digit)))
                        .toList());
        assertThat(clicks(ScreenCopies.of(new Content.Digits("123456", -1)))).isEmpty();
    }

    @Test
    void cardsOfferWhatTheButtonsDo() {
        Click goOn = new Click.Press(KeyAction.A);
        assertThat(clicks(ScreenCopies.of(Content.Plain.TITLE, new Prompt(Input.ANY, Text.PROMPT_PLAY))))
                .containsExactly(goOn);
        assertThat(clicks(ScreenCopies.of(
                        new Content.Result(new Score(9, 7, false, 9, 0, 0), "", List.of(Choice.GO_ON.item()), 0),
                        new Prompt(Input.A, Text.PROMPT_GO_ON),
                        new Prompt(Input.B, Text.PROMPT_PLAY_IT_AGAIN))))
                .containsExactly(goOn, BACK);
        assertThat(clicks(ScreenCopies.of(new Content.Gauge(Icon.SUN, 2, 15))))
                .containsExactly(new Click.Press(KeyAction.LEFT), new Click.Press(KeyAction.RIGHT), goOn);
    }

    private Targets paint(ScreenCopy screen) {
        Targets targets = new Targets(null);
        pane.paint(
                new PanePainter(new Pen(new Java2dSurface(image)), targets, image.getWidth(), image.getHeight()),
                screen,
                0);
        return targets;
    }

    /** Paints a screen, and returns all that can be clicked on it, in reading order. */
    private Set<Click> clicks(ScreenCopy screen) {
        Targets targets = paint(screen);
        Set<Click> clicks = new LinkedHashSet<>();
        for (int y = 0; y < image.getHeight(); y += 8) {
            for (int x = 0; x < image.getWidth(); x += 8) {
                clicks.add(targets.at(new Point(x, y)));
            }
        }
        clicks.remove(null);
        return clicks;
    }

    private long goldUnderTheHeading() {
        return Arrays.stream(image.getRGB(0, 50, 640, 590, null, 0, 640))
                .filter(pixel -> pixel == Java2dSurface.color(Colour.GOLD).getRGB())
                .count();
    }

    private static List<Stage> stages() {
        return ScreenCopies.campaign().stream()
                .flatMap(world -> world.levels().stream())
                .map(MapWorld.MapLevel::stage)
                .toList();
    }

    private static Click open(Stage stage) {
        return new Click.Ask(new Request.OpenStage(stage.id()));
    }
}
