package deadwater.gui.pane;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Surface;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.pane.Targets.Click;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.leds.art.Icon;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelMapTest {
    private static final List<MapWorld> CAMPAIGN = ScreenCopies.campaign();
    private static final List<Stage> STAGES =
            Campaign.worlds().stream().flatMap(world -> world.stages().stream()).toList();

    private final LevelMap map = new LevelMap();
    private final Scroll scroll = new Scroll();

    @ParameterizedTest
    @CsvSource({"312,350", "320,512", "516,264", "1200,800"})
    void everyLevelHasAControlOfItsOwnThatIsInViewWhenTheCursorIsOnIt(int width, int height) {
        for (Stage stage : STAGES) {
            Targets targets = paint(TextPlaces.unwrapped(), CAMPAIGN, stage, width, height);
            Control chosen = levels(targets).stream()
                    .filter(control -> control.state() == Control.ControlState.CHOSEN)
                    .findFirst()
                    .orElseThrow();
            Box finger = chosen.box().resized(PanePainter.LEAST_CONTROL, PanePainter.LEAST_CONTROL);

            assertThat(levels(targets)).hasSameSizeAs(STAGES);
            assertThat(chosen.label()).contains(stage.level().name());
            assertThat(targets.at(new Point(finger.left(), finger.top()))).isEqualTo(open(stage));
            assertThat(targets.at(new Point(finger.right(), finger.bottom()))).isEqualTo(open(stage));
            assertThat(finger.left()).isPositive();
            assertThat(finger.right()).isLessThan(width);
        }
    }

    @Test
    void aLargePackWithALongNameGoesOnOverSeveralRows() {
        List<Stage> stages = STAGES.subList(0, 25);
        List<MapWorld> pack = List.of(ScreenCopies.world("class", "W".repeat(300), stages));

        assertThat(levels(paint(new Java2dSurface(image()), pack, stages.get(0), 320, 512)))
                .map(Control::click)
                .containsExactlyElementsOf(
                        stages.stream().map(LevelMapTest::open).toList());
    }

    @Test
    void onlyThePlacesInViewAreDrawn() {
        TextPlaces surface = TextPlaces.unwrapped();
        paint(surface, CAMPAIGN, STAGES.get(89), 320, 512);

        assertThat(surface.words())
                .contains("The abyss", STAGES.get(89).level().name())
                .doesNotContain("The coral reef");
    }

    @Test
    void starsAPearlAndAHalfPlayedLevelAreEachSeenAndSpoken() {
        Stage stage = STAGES.get(0);
        Set<Integer> pictures = new HashSet<>();
        List<String> labels = new ArrayList<>();
        for (MapLevel level : List.of(
                new MapLevel(stage, "1-1", 0, false, 0, false),
                new MapLevel(stage, "1-1", 0, false, 0, true),
                new MapLevel(stage, "1-1", 1, false, 9, false),
                new MapLevel(stage, "1-1", 3, false, 4, false),
                new MapLevel(stage, "1-1", 3, true, 4, false))) {
            BufferedImage image = image();
            List<MapWorld> worlds = List.of(new MapWorld("shark", "SHARK", List.of(level)));
            Control control = levels(paint(new Java2dSurface(image), worlds, stage, 320, 512))
                    .get(0);
            Box box = control.box();
            pictures.add(Arrays.hashCode(image.getRGB((int) box.left(), (int) box.top(), 52, 64, null, 0, 52)));
            labels.add(control.label());
        }

        assertThat(pictures).hasSize(5);
        assertThat(labels)
                .containsExactly(
                        "1-1 Open Water, 0 stars",
                        "1-1 Open Water, 0 stars, half played",
                        "1-1 Open Water, 1 star",
                        "1-1 Open Water, 3 stars",
                        "1-1 Open Water, 3 stars and a pearl");
    }

    private Targets paint(Surface surface, List<MapWorld> worlds, Stage chosen, int width, int height) {
        MenuItem item = new MenuItem(Choice.STAGE, chosen.id(), Icon.LEVELS, "", "", "", 0);
        Targets targets = new Targets(null, scroll);
        map.draw(
                new PanePainter(new Pen(surface), targets, width, height),
                new MenuModel("Levels", List.of(item), 0, worlds));
        return targets;
    }

    private static List<Control> levels(Targets targets) {
        return targets.all().stream()
                .map(Targets.Target::control)
                .filter(control -> control.click() instanceof Click.Ask)
                .toList();
    }

    private static BufferedImage image() {
        return new BufferedImage(320, 512, BufferedImage.TYPE_INT_RGB);
    }

    private static Click open(Stage stage) {
        return new Click.Ask(new Request.OpenStage(stage.id()));
    }
}
