package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.screens.show.TitleScreen;
import deadwater.gui.Gui;
import deadwater.gui.HeadlessGui;
import deadwater.gui.View;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Surface;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.draw.TextPlaces.Placed;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.rules.Grid;
import deadwater.rules.format.LevelFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds that on every screen each text can be read and each control can be hit. The sizes are what a phone or a laptop
 * leaves under or beside the page's toolbar. With {@code -Ddeadwater.screens=FOLDER} it also writes a picture of each screen there.
 */
class ScreenFitTest {
    private static final double SLACK = 0.6;
    private static final double LEAST_MARGIN = 9;
    private static final String EXHIBIT = "Sea hall";
    private static final Map<String, ScreenCopy> SCREENS = new LinkedHashMap<>();

    @BeforeAll
    static void tour(@TempDir Path folder) throws IOException {
        SCREENS.putAll(screens(folder));
    }

    /** One of each screen that has words of its own, in the language that is in use. */
    private static Map<String, ScreenCopy> screens(Path folder) throws IOException {
        Map<String, ScreenCopy> screens = new LinkedHashMap<>();
        BoardCopy behind = Boards.after(Player.FIRST_BITE, "UDWLULL");
        Set<Object> seen = new HashSet<>();
        BiConsumer<String, Player> stop = (name, player) -> {
            ScreenCopy screen = ScreenCopy.of(player.screen(), player.animation());
            Object words = screen.content() instanceof MenuModel menu
                    ? List.of(menu.items(), menu.cross() == null)
                    : List.of(screen.caption(), screen.prompts());
            if (seen.add(List.of(screen.identity(), words))) {
                screens.put(screens.size() + " " + name, screen);
                if (screen.board() == null
                        && (screen.content() instanceof Content.Result || screen.content() instanceof Content.Notice)) {
                    // The game puts the level that is being played behind these, if there is one.
                    screens.put(
                            screens.size() + " behind " + name,
                            new ScreenCopy(screen.content(), screen.caption(), screen.prompts(), behind));
                }
            }
        };
        ScreenTour tour = new ScreenTour(Files.createDirectory(folder.resolve("play")), 16, 16, false, stop);
        tour.play("Pack", "Reef", "Ann");
        tour.rest();
        new ScreenTour(Files.createDirectory(folder.resolve("edit")), 16, 16, false, stop).edit();
        for (String title : List.of(EXHIBIT, "Mathematics of the deep: how a zombie finds its way to you")) {
            screens.put(screens.size() + " exhibit", ScreenCopy.of(new TitleScreen(title), null));
        }
        for (int side : List.of(12, 20, Grid.MAX_SIDE)) {
            stopInLargeLab(side, stop);
        }
        return screens;
    }

    /** The zombies stand side by side and far off, so that their numbers are long and crowd one another. */
    private static void stopInLargeLab(int side, BiConsumer<String, Player> stop) {
        String water = ".".repeat(side) + "\n";
        String text = "PE" + water.substring(2) + water.repeat(side - 3) + ".".repeat(side - 3) + "ZZ.\n"
                + ".".repeat(side - 1) + "Z";
        Player player = new Player(
                        new FakeHandheld(32, 32), Player.options(LevelFile.parse("test", text)), new Disk().services())
                .pass(3_000)
                .request(Request.Shortcut.LAB);
        for (int stage = 0; stage < 2 * side + 8; stage++) {
            player.play("R");
            if (stage == side || stage > 2 * side - 4) {
                stop.accept("lab of " + side, player);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "320, 520, AUTO, 1",
        "320, 520, AUTO, 1.35",
        "568, 272, AUTO, 1",
        "568, 272, AUTO, 1.35",
        "524, 320, AUTO, 1",
        "524, 320, AUTO, 1.35",
        "390, 796, AUTO, 1",
        "1280, 752, AUTO, 1",
        "1280, 752, AUTO, 1.35",
        "320, 520, HANDHELD, 1",
        "568, 272, HANDHELD, 1",
        "320, 520, BOTH, 1",
        "568, 272, BOTH, 1"
    })
    void everyScreenFits(int width, int height, View view, double stretch) throws IOException {
        assertThat(faults(SCREENS, new Box(0, 0, width, height), view, stretch)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"320, 520", "568, 272", "1280, 752"})
    void whatMattersMostIsWrittenFirstAndLargest(int width, int height) {
        assertLeads(EXHIBIT, screen -> screen.caption().equals(EXHIBIT), width, height);
        assertLeads(
                Text.GUI_RESULT_SHORTEST.get(),
                screen -> screen.content() instanceof Content.Result result
                        && result.score().isShortest()
                        && screen.board() != null,
                width,
                height);
    }

    @Test
    void aVisitorsChoiceOfLanguageIsATitleScreenWithNoWayBack() {
        HeadlessGui host = showing(new Box(0, 0, 320, 520), View.BOARD);

        assertThat(host.show(screenNamed("a visitor's language")))
                .contains(Text.GUI_TAGLINE.get(), "English", "Deutsch")
                .doesNotContain("Back");
    }

    private static ScreenCopy screenNamed(String name) {
        return SCREENS.entrySet().stream()
                .filter(screen -> screen.getKey().endsWith(name))
                .findFirst()
                .orElseThrow()
                .getValue();
    }

    private static void assertLeads(String words, Predicate<ScreenCopy> screen, int width, int height) {
        List<Placed> texts = textsOf(screen, width, height).stream()
                .filter(text -> text.words().length() > 1)
                .sorted(Comparator.comparingDouble(text -> text.box().top()))
                .toList();
        assertThat(texts.get(0).words()).isEqualTo(words);
        assertThat(texts.subList(1, texts.size()))
                .allMatch(text -> text.size() < texts.get(0).size());
    }

    @ParameterizedTest
    @CsvSource({"320, 520", "568, 272"})
    void theLabWritesEveryNumberOnAUsualBoardAndThoseThatDecideOnTheLargest(int width, int height) {
        assertThat(numbersAtATie(7, width, height)).contains("0", "1", "2", "3", "4", "5", "6", "7", "8", "9");
        assertThat(numbersAtATie(Grid.MAX_SIDE, width, height)).containsExactly("122", "122");
    }

    private static List<String> numbersAtATie(int side, int width, int height) {
        Predicate<ScreenCopy> atATie = screen -> screen.content() == Content.Plain.LAB
                && screen.caption().startsWith("A tie")
                && Objects.requireNonNull(screen.board()).level().grid().columns() == side;
        return textsOf(atATie, width, height).stream()
                .map(Placed::words)
                .filter(words -> words.matches("\\d+"))
                .toList();
    }

    private static List<Placed> textsOf(Predicate<ScreenCopy> screen, int width, int height) {
        Gui gui = showing(new Box(0, 0, width, height), View.BOARD).gui;
        TextPlaces surface = TextPlaces.inRealFont(1);
        gui.show(SCREENS.values().stream().filter(screen).findFirst().orElseThrow(), 0);
        gui.paint(surface);
        return surface.texts;
    }

    @Test
    void everyScreenFitsInEveryOtherLanguage(@TempDir Path folder) throws IOException {
        Languages languages = Languages.builtIn();
        try {
            for (String name : languages.names()) {
                if (!name.equals(Languages.ENGLISH)) {
                    Language.use(languages.get(name));
                    Map<String, ScreenCopy> screens = screens(Files.createDirectory(folder.resolve(name)));
                    for (Box window : List.of(
                            new Box(0, 0, 320, 520),
                            new Box(0, 0, 568, 272),
                            new Box(0, 0, 524, 320),
                            new Box(0, 0, 1280, 752))) {
                        assertThat(faults(screens, window, View.AUTO, 1))
                                .as("%s in %s", name, window)
                                .isEmpty();
                    }
                }
            }
        } finally {
            Language.use(Language.ENGLISH);
        }
    }

    /** @param stretch how many times as long as they are the texts are taken to be */
    private static List<String> faults(Map<String, ScreenCopy> screens, Box window, View view, double stretch)
            throws IOException {
        Map<String, String> faults = new LinkedHashMap<>();
        HeadlessGui host = showing(window, view);
        HeadlessGui pictured = showing(window, view);
        for (Map.Entry<String, ScreenCopy> screen : screens.entrySet()) {
            host.gui.show(screen.getValue(), 0);
            check(host.gui, window, stretch, fault -> faults.putIfAbsent(fault, screen.getKey()));
            if (stretch == 1) {
                pictured.gui.show(screen.getValue(), 0);
                writePicture(pictured.gui, window, Text.LANGUAGE_NAME_LED.get() + "-" + view + "-" + screen.getKey());
            }
        }
        host.input.tap(KeyAction.HELP);
        check(host.gui, window, stretch, fault -> faults.putIfAbsent(fault, "the list of keys"));
        return faults.entrySet().stream()
                .map(fault -> fault.getValue() + ": " + fault.getKey())
                .toList();
    }

    private static HeadlessGui showing(Box window, View view) {
        HeadlessGui host = new HeadlessGui();
        host.gui.resize(window.width(), window.height());
        host.gui.suitFingers(window.width() < 1000);
        host.gui.setView(view, View.AUTO);
        return host;
    }

    private static void check(Gui gui, Box window, double stretch, Consumer<String> fault) {
        TextPlaces surface = TextPlaces.inRealFont(stretch);
        gui.paint(surface);
        checkTexts(surface.texts, window, fault);
        List<Control> controls = gui.controls();
        for (Control control : controls) {
            checkControl(gui, control, window, fault);
            controls.stream()
                    .filter(other ->
                            !other.equals(control) && overlap(gui.visiblePart(control), gui.visiblePart(other)))
                    .forEach(other -> fault.accept(control.label() + " overlaps " + other.label()));
            surface.texts.stream()
                    .filter(text ->
                            overlap(visible(text), gui.visiblePart(control)) && !holds(control.box(), text.box()))
                    .forEach(text -> fault.accept("'" + text.words() + "' crosses the edge of " + control.label()));
        }
        if (controls.isEmpty() && !gui.showsLeds() && surface.texts.isEmpty()) {
            fault.accept("the screen is empty");
        }
    }

    private static void checkTexts(List<Placed> texts, Box window, Consumer<String> fault) {
        for (int i = 0; i < texts.size(); i++) {
            Placed text = texts.get(i);
            String quoted = "'" + text.words() + "'";
            // What scrolls may be out of view above or below, but never at a side.
            Box room = text.clip() == null
                    ? window
                    : new Box(
                            text.clip().left(),
                            text.box().top(),
                            text.clip().width(),
                            text.box().height());
            if (text.size() < PanePainter.LEAST_TEXT - 0.01) {
                fault.accept(quoted + " is too small");
            }
            if (!holds(room, text.box()) || text.words().endsWith("…")) {
                fault.accept(quoted + " is cut off");
            }
            if (text.clip() == null && text.box().top() < LEAST_MARGIN) {
                fault.accept(quoted + " touches the top");
            }
            String across = i == 0
                    ? ""
                    : texts.get(i - 1).words().replaceAll(".* ", "")
                            + text.words().replaceAll(" .*", "");
            if (across.length() > 6 && !across.contains("/") && TextPlaces.isWord(across)) {
                fault.accept("'" + across + "' is broken over two lines");
            }
            for (Placed earlier : texts.subList(0, i)) {
                if (overlap(visible(text), visible(earlier))) {
                    fault.accept(quoted + " overlaps '" + earlier.words() + "'");
                } else if (withoutStop(text).equals(withoutStop(earlier))
                        && text.words().matches(".*\\p{L}{4}.*")
                        && !mayRepeat(text, earlier)) {
                    fault.accept(quoted + " is shown twice");
                }
            }
        }
    }

    private static String withoutStop(Placed text) {
        return text.words().replaceAll("^¿|\\h?[.?!]$", "");
    }

    /** The rows of a list may well end in the same words. */
    private static boolean mayRepeat(Placed one, Placed other) {
        return one.clip() != null && one.clip().equals(other.clip());
    }

    private static void checkControl(Gui gui, Control control, Box window, Consumer<String> fault) {
        Box box = control.box();
        if (Math.min(box.width(), box.height()) < PanePainter.LEAST_CONTROL - 0.01) {
            fault.accept(control.label() + " is too small to hit");
        }
        if (!holds(window, gui.visiblePart(control)) || gui.visiblePart(control).width() < box.width() - SLACK) {
            fault.accept(control.label() + " is off the screen");
        }
        boolean isEditorsChief = gui.editorOnShow() != null
                && List.of(Text.GUI_EDITOR_SAVE.get(), Text.GUI_EDITOR_PLAY.get())
                        .contains(control.label());
        if (isEditorsChief && !holds(gui.visiblePart(control), box)) {
            fault.accept(control.label() + " needs a scroll");
        }
        if (control.state() == ControlState.CHOSEN
                && gui.visiblePart(control).height() < Math.min(box.height(), 100) - SLACK) {
            fault.accept("the cursor on " + control.label() + " is out of view");
        }
    }

    private static Box visible(Placed text) {
        return text.clip() == null ? text.box() : text.box().within(text.clip());
    }

    private static boolean overlap(Box one, Box other) {
        Box shared = one.within(other);
        return shared.width() > SLACK && shared.height() > SLACK;
    }

    private static boolean holds(Box outer, Box inner) {
        Box shared = inner.within(outer);
        return shared.width() > inner.width() - SLACK && shared.height() > inner.height() - SLACK;
    }

    private static void writePicture(Gui gui, Box window, String name) throws IOException {
        String folder = System.getProperty("deadwater.screens");
        if (folder != null) {
            BufferedImage image =
                    new BufferedImage((int) window.width(), (int) window.height(), BufferedImage.TYPE_INT_RGB);
            Surface surface = new Java2dSurface(image);
            surface.fill(Gui.BACKGROUND, window);
            gui.paint(surface);
            String file = image.getWidth() + "-" + name.replaceAll("\\W+", "-") + ".bmp";
            ImageIO.write(
                    image,
                    "bmp",
                    Files.createDirectories(Path.of(folder)).resolve(file).toFile());
        }
    }
}
