package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.HeadlessGui;
import deadwater.gui.draw.Point;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.ScreenCopies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walks the game's screens, and checks the controls that the large view lists for each. */
class ControlsTest {
    private static final List<ScreenCopy> SCREENS = walk();

    @Test
    void theWalkReachesEveryKindOfScreen() {
        assertThat(SCREENS)
                .map(ScreenCopy::content)
                .contains(Content.Plain.TITLE, Content.Plain.BOARD, Content.Plain.LAB)
                .anyMatch(content ->
                        content instanceof MenuModel menu && !menu.map().isEmpty())
                .<Class<?>>map(Object::getClass)
                .contains(
                        Content.Result.class,
                        Content.Calendar.class,
                        Content.Digits.class,
                        Content.Gauge.class,
                        Content.Practice.class,
                        Content.Editing.class);
    }

    @ParameterizedTest
    @CsvSource({"1200, 800", "360, 596"})
    void everyControlHasItsOwnLabelAndIsActivatedAsByAClick(int width, int height) {
        for (ScreenCopy screen : SCREENS) {
            List<Control> controls = showing(screen, width, height).gui.controls();
            assertThat(controls)
                    .map(Control::label)
                    .as(screen.caption())
                    .isNotEmpty()
                    .doesNotHaveDuplicates()
                    .noneMatch(label -> label.isBlank() || label.endsWith(" (2)"));
            for (int i = 0; i < controls.size(); i++) {
                HeadlessGui activated = showing(screen, width, height);
                HeadlessGui clicked = showing(screen, width, height);
                for (HeadlessGui view : List.of(activated, clicked)) {
                    view.gui.reveal(view.gui.controls().get(i));
                    view.show(screen);
                }
                Point point = clicked.middleOf(controls.get(i).label());
                activated.input.activate(activated.gui.controls().get(i));
                clicked.input.press(point, false, 1);
                clicked.input.release(point);
                assertThat(activated.told)
                        .as("%s on %s", controls.get(i).label(), screen.caption())
                        .usingRecursiveComparison()
                        .isEqualTo(clicked.told);
                activated.input.padPressed(0);
                clicked.input.padPressed(0);
                assertThat(activated.show(screen)).isEqualTo(clicked.show(screen));
            }
        }
    }

    @Test
    void controlsHaveRolesAndStates() {
        Player player = Player.inLevel(Player.FIRST_BITE).tap(Button.MENU);
        assertThat(controlsOf(player))
                .filteredOn(control -> control.state() == ControlState.CHOSEN)
                .map(Control::label)
                .containsExactly(player.menu().chosenItem().label());
        assertThat(SCREENS.stream()
                        .filter(screen -> screen.content() instanceof Content.Editing)
                        .flatMap(screen -> showing(screen, 1200, 800).gui.controls().stream()))
                .extracting(Control::role, Control::label, Control::state)
                .contains(
                        tuple(ControlRole.RADIO, "Wall", ControlState.ON),
                        tuple(ControlRole.RADIO, "Gate", ControlState.NORMAL),
                        tuple(ControlRole.SWITCH, "Slide", ControlState.NORMAL),
                        tuple(ControlRole.BUTTON, "Redo", ControlState.DISABLED),
                        tuple(ControlRole.FIELD, "Name", ControlState.NORMAL));
    }

    @Test
    void itemsOfTheSameNameAreNumbered() {
        ScreenCopy menu = ScreenCopies.menu(0, Choice.HOME, Choice.HOME, Choice.HOME);
        assertThat(showing(menu, 1200, 800).gui.controls())
                .map(Control::label)
                .containsSequence("Home", "Home (2)", "Home (3)");
    }

    @Test
    void aHiddenPaneListsNoControls() {
        ScreenCopy menu = copyOf(Player.inLevel(Player.FIRST_BITE).tap(Button.MENU));
        HeadlessGui view = showing(menu, 1200, 800);
        view.input.tap(KeyAction.PANES);
        assertThat(view.show(menu)).contains("Home").doesNotContain("Handheld A");
        view.input.tap(KeyAction.PANES);
        assertThat(view.show(menu)).contains("Handheld A").doesNotContain("Home");
    }

    private static List<ScreenCopy> walk() {
        Map<Object, ScreenCopy> screens = new LinkedHashMap<>();
        visit(() -> Player.atTitle(new Disk()), screens);
        visit(() -> Player.inLevel(Player.FIRST_BITE), screens);
        visit(() -> Player.inLevel(Player.FIRST_BITE).win(), screens);
        visit(() -> Player.inLevel(Player.FIRST_BITE).tap(Button.MENU), screens);
        return List.copyOf(screens.values());
    }

    /** Keeps a screen if it is of a new kind. From a menu it goes on to each kind of item, in a fresh game each time. */
    private static void visit(Supplier<Player> arrive, Map<Object, ScreenCopy> screens) {
        ScreenCopy screen = copyOf(arrive.get());
        List<Choice> choices = screen.content() instanceof MenuModel menu
                ? menu.choosable().stream().map(MenuItem::choice).toList()
                : List.of();
        Object kind = List.of(screen.content().getClass(), screen.prompts(), choices);
        if (screens.putIfAbsent(kind, screen) == null) {
            choices.stream()
                    .distinct()
                    .map(choices::indexOf)
                    .forEach(index -> visit(() -> arrive.get().request(new Request.ChooseItem(index)), screens));
        }
    }

    private static List<Control> controlsOf(Player player) {
        return showing(copyOf(player), 1200, 800).gui.controls();
    }

    private static ScreenCopy copyOf(Player player) {
        return ScreenCopy.of(player.screen(), player.animation());
    }

    private static HeadlessGui showing(ScreenCopy screen, int width, int height) {
        HeadlessGui view = new HeadlessGui();
        view.gui.resize(width, height);
        view.show(screen);
        return view;
    }
}
