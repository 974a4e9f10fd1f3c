package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.PanelKeys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The test that A and B open, and the layout that is found from there, on the mock. */
class PanelSetUpTest {
    private static final String OPEN = "+a +b 100 -a -b 100 ";
    private static final String CALIBRATE = OPEN + "+a +b 2100 -a -b 100 ";

    /** The one module's lines move down and then left, so these are the answers of one who holds it upside down. */
    private static final String UPSIDE_DOWN = CALIBRATE + "up right a a ";

    private static final String TEST_PICTURE = "+a +b 100 show";
    private static final String HOOK = "###.....\n#.......\n";
    private static final String TURNED_HOOK = ".......#\n.....###";

    @TempDir
    Path data;

    private String config = "panel = 8x8\n";

    @ParameterizedTest
    @CsvSource({"+a +b, no, true", "+a +b, yes, false", "+a, no, false"})
    void holdingAAndBAtTheStartOpensTheTestExceptInAKiosk(String held, String kiosk, boolean opens) throws IOException {
        config += "kiosk = " + kiosk;

        assertThat(play(held + " 100 show").startsWith(HOOK)).isEqualTo(opens);
    }

    @Test
    void theGameGoesOnWithTheNewLayoutAndLaterStartsKeepIt() throws IOException {
        String upright = play(CALIBRATE + "down left a a 500 show");
        String turned = play(UPSIDE_DOWN + "500 show");

        assertThat(turned)
                .isNotEqualTo(upright)
                .isEqualTo(new StringBuilder(upright).reverse().toString());
        assertThat(play(TEST_PICTURE)).endsWith(TURNED_HOOK);
        assertThat(data.resolve("my.conf")).hasContent(config);
        assertThat(run("", "doctor")).contains("calibrated by the buttons", "wiring = fc16-180");
    }

    @ParameterizedTest
    @CsvSource({
        "wiring = fc16, true",
        "rotate = 0, true",
        "chip = ws2812, true",
        "brightness = 9, false",
        "# A note, false"
    })
    void aLaterEditOfTheLayoutWinsAndNoOtherEditDoes(String line, boolean wins) throws IOException {
        play(UPSIDE_DOWN);
        config += line;

        assertThat(play(TEST_PICTURE).startsWith(HOOK)).isEqualTo(wins);
    }

    @Test
    void aLayoutCorrectsTheFlagThatItWasFoundUnderAndAnotherFlagWins() throws IOException {
        String[] flags = {"--display=pi", "--config=/dev/null", "--data-dir=" + data, "--panel=8x8"};
        Configs.loader(flags).load().keep(Map.of(PanelKeys.PANEL, "32x8"));
        assertThat(Configs.ofFlags(flags).panel().width()).isEqualTo(32);

        flags[3] = "--panel=24x8";
        assertThat(Configs.ofFlags(flags).panel().width()).isEqualTo(24);
    }

    @Test
    void aStrayAAtTheFirstQuestionDoesNotEndTheQuestions() throws IOException {
        play(CALIBRATE + "a a up right a a");

        assertThat(play(TEST_PICTURE)).endsWith(TURNED_HOOK);
    }

    @Test
    void bAndMenuForgetIt() throws IOException {
        play(UPSIDE_DOWN);
        play(OPEN + "+b +menu 2100 -b -menu 100");

        assertThat(play(TEST_PICTURE)).startsWith(HOOK);
    }

    @Test
    void oneThatIsCutShortIsNotUsedAndCanBeForgotten() throws IOException {
        play(UPSIDE_DOWN);
        Path kept = data.resolve("deadwater.panel.emulated");
        Files.write(kept, Files.readAllLines(kept).subList(0, 5));
        assertThat(play(TEST_PICTURE)).startsWith(HOOK);

        play(OPEN + "+b +menu 2100 -b -menu 100");
        assertThat(kept).doesNotExist();
    }

    @Test
    void calibratingInATerminalReplacesItEvenIfTheFileStaysTheSame() throws IOException {
        config += "wiring = fc16\nchain = bottom-right\nsnake = no\nrotate = 0\nlayout = rows\n";
        play(UPSIDE_DOWN);
        run("100 up down left right a b menu down left a", "calibrate");

        assertThat(data.resolve("my.conf")).hasContent(config);
        assertThat(play(TEST_PICTURE)).startsWith(HOOK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"down menu 100", "a 100", "down left a", "down 301000"})
    void leavingEarlyKeepsTheEarlierLayout(String answers) throws IOException {
        play(UPSIDE_DOWN);
        play(CALIBRATE + answers);

        assertThat(play(TEST_PICTURE)).endsWith(TURNED_HOOK);
    }

    @Test
    void aDamagedLayoutIsPassedOverAndNamed() throws IOException {
        Files.writeString(data.resolve("deadwater.panel.emulated"), "wir");

        assertThat(play(TEST_PICTURE)).startsWith(HOOK);
        assertThat(run("", "doctor")).containsPattern("config: warning .*deadwater.panel.emulated:1");
    }

    @Test
    void theRealPanelHasALayoutOfItsOwnWhichBlankGetsToo() throws IOException {
        play(UPSIDE_DOWN);
        assertThat(onPi("").calibration()).isEmpty();

        onPi("").keep(Map.of(PanelKeys.PANEL, "32x8"));

        assertThat(Configs.ofFlags("--config=" + data.resolve("my.conf"), "--display=pi", "--data-dir=" + data)
                        .panel()
                        .width())
                .isEqualTo(32);
    }

    @Test
    void aLayoutThatIsFoundWithSudoIsTheServices() throws IOException {
        Files.createFile(
                Files.createDirectories(data.resolve("usr/lib/systemd/system")).resolve("deadwater.service"));
        ConfigValues values = new ConfigText("my.conf", config + "display = pi").read(Config.KEYS, ConfigLayer.FILE);
        RaspberryPi withSudo = new RaspberryPi(data, "root", device -> true);
        new LoadedConfig(values, List.of(), null, withSudo).keep(Map.of(PanelKeys.PANEL, "32x8"));

        LoadedConfig service = onPi("", data.resolve("var/lib/deadwater"));
        assertThat(service.inForce().panel().width()).isEqualTo(32);
        service.forget();
        assertThat(new LoadedConfig(values, List.of(), null, withSudo).calibration())
                .isEmpty();
    }

    @Test
    void onACardAnotherBuildIsALaterEditToo() throws IOException {
        assertThat(onCard("handheld").calibration()).isEmpty();
        onCard("handheld").keep(Map.of(PanelKeys.PANEL, "32x8"));

        assertThat(onCard("handheld").inForce().panel().width()).isEqualTo(32);
        assertThat(onCard("desk-square").inForce().panel().width()).isEqualTo(16);
    }

    @Test
    void aLayoutThatTheBudgetCannotCarryIsNotKept() {
        LoadedConfig small = onPi("current-budget = 100");

        assertThatThrownBy(() -> small.keep(Map.of(PanelKeys.PANEL, "64x32"))).isInstanceOf(BadInput.class);
        assertThat(small.inForce()).isEqualTo(small.written());
        assertThat(data).isEmptyDirectory();
    }

    private LoadedConfig onCard(String build) throws IOException {
        SdCard card = new SdCard(data);
        Files.writeString(card.settings(), "build = " + build);
        ConfigValues flags = new ConfigValues();
        flags.put(ConfigValue.ofFlag(GameKeys.DATA_DIR, data.toString()));
        return new ConfigLoader(card.settings(), true, card, flags).load();
    }

    private LoadedConfig onPi(String line) {
        return onPi(line, data);
    }

    private LoadedConfig onPi(String line, Path folder) {
        String text = config + line + "\ndisplay = pi\ndata-dir = " + folder;
        return new LoadedConfig(
                new ConfigText("my.conf", text).read(Config.KEYS, ConfigLayer.FILE),
                List.of(),
                null,
                RaspberryPi.local());
    }

    private String play(String script) throws IOException {
        return run(script, "play");
    }

    private String run(String script, String command) throws IOException {
        Path file = Files.writeString(data.resolve("my.conf"), config);
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(script.getBytes(UTF_8)));
        System.setOut(new PrintStream(shown, true, UTF_8));
        try {
            Ran ran = Ran.here(command, "--display=mock", "--config=" + file, "--data-dir=" + data);
            // This is no Pi, which doctor counts as a fault.
            assertThat(ran.status()).as(ran.err()).isEqualTo(command.equals("doctor") ? Main.HARDWARE_FAULT : 0);
            return (shown.toString(UTF_8) + ran.out()).strip();
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
    }
}
