package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.gui.art.ExhibitSign;
import deadwater.gui.art.SignRow;
import deadwater.gui.art.WrittenPage;
import deadwater.leds.driver.Light;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignCommandTest {
    private static final List<Language> ENGLISH = List.of(Language.ENGLISH);

    @TempDir
    Path folder;

    @Test
    void itWritesASheetInTheProportionsOfA4AndNothingElse() throws IOException {
        Path out = folder.resolve("sign.png");
        assertThat(Ran.here("sign", out, "--config", configFile("playlist = shark")))
                .isEqualTo(new Ran(0, "", ""));
        BufferedImage sheet = ImageIO.read(out.toFile());
        assertThat(sheet.getHeight() * 210 / sheet.getWidth()).isEqualTo(297);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void itReplacesNoOtherKindOfFileAndRefusesAMissingPack() throws IOException {
        Path config = configFile("kiosk = yes");
        assertThat(Ran.here("sign", config, "--config", config).err()).contains("a file that is not a PNG");
        Ran missing = Ran.here("sign", folder.resolve("a.png"), "--config", config, "--playlist", "Lost");
        assertThat(missing.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(missing.err()).contains("'Lost'");
    }

    @Test
    void itFindsThePackAndTheLanguageOfACardThatIsInAComputer() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("levels/Sea")).resolve("1.level"), "P.E");
        Files.writeString(Files.createDirectory(folder.resolve("languages")).resolve("nl.properties"), "");

        Ran ran = Ran.here("sign", folder.resolve("a.png"), "--config", configFile("playlist = Sea\nlanguage = nl"));

        assertThat(ran).isEqualTo(new Ran(0, "", ""));
    }

    @Test
    void itShowsOnlyWhatThePlaylistHas() throws IOException {
        assertThat(sign("playlist = zombie", ENGLISH).cast())
                .extracting(SignRow::words)
                .containsExactly(Text.SIGN_YOU, Text.SIGN_EXIT, Text.SIGN_WALL, Text.SIGN_ZOMBIE);
        assertThat(sign("playlist = slide", ENGLISH).cast().get(0).words()).isEqualTo(Text.SIGN_YOU_SLIDE);
        assertThat(sign("", ENGLISH).cast())
                .extracting(SignRow::words)
                .contains(Text.SIGN_YOU_MAY_SLIDE, Text.SIGN_PLATE, Text.SIGN_GATE_SHUT, Text.SIGN_GATE_OPEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "walls = plain",
                "panel = 8x8",
                "panel = 8x8\nwalls = plain",
                "panel = 32x8",
                "panel = 32x32",
                "chip = ws2812\npanel = 8x8",
                "chip = ssd1306"
            })
    void noTwoRowsHaveTheSamePictures(String panel) throws IOException {
        ExhibitSign sign = sign(panel, ENGLISH);
        assertThat(sign.cast().stream()
                        .map(row -> row.pictures().map(SignCommandTest::colours).toList()))
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates();
        assertThat(new WrittenPage(sign::draw).words().contains("how one light blinks"))
                .isEqualTo(panel.contains("8x8"));
    }

    @Test
    void aPackWithBoardsOfSeveralSizesGetsAPictureForEach() throws IOException {
        Path pack = Files.createDirectories(folder.resolve("data/Mixed"));
        Files.writeString(pack.resolve("a.level"), "PE");
        Files.writeString(pack.resolve("b.level"), "shark: 0,1 0,2\nP\n.\n.\nE");
        Files.writeString(pack.resolve("c.level"), "P.Z" + ".".repeat(40) + "E");
        List<SignRow> cast = sign("playlist = Mixed", ENGLISH).cast();
        assertThat(cast.get(0).looks()).extracting(SignRow.LedLook::isRhythm).contains(false, true);
        assertThat(cast.get(cast.size() - 1).words()).isEqualTo(Text.SIGN_ZOMBIE);
        assertThat(cast.get(cast.size() - 1).looks())
                .extracting(SignRow.LedLook::isRhythm)
                .containsExactly(true);
    }

    @Test
    void aButtonThatIsNotWiredIsLeftOut() throws IOException {
        assertThat(new WrittenPage(sign("playlist = shark\npin-menu = none", ENGLISH)::draw).words())
                .contains("Undo")
                .doesNotContain("hint");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 7})
    void everyLanguageFitsOnTheOneSheet(int count) throws IOException {
        List<Language> languages =
                IntStream.range(0, count).mapToObj(SignCommandTest::madeUp).toList();
        ExhibitSign sign = sign("panel = 8x8", languages);
        WrittenPage page = new WrittenPage(sign::draw);

        page.assertNothingOverlapsOrLeavesThePage();
        assertThat(page.words()).startsWith("Creatures of the Deep: an Exhibition");
        for (int i = 0; i < count; i++) {
            assertThat(page.words())
                    .contains("L" + i + " Reach the exit", "L" + i + " An open gate.", "L" + i + " Undo");
        }
    }

    private static Language madeUp(int number) {
        return new Language(key -> {
            String english = Language.ENGLISH.text(key.ordinal());
            return "L" + number + " " + english + " länger".repeat(english.length() / 20);
        });
    }

    private static List<Integer> colours(Light light) {
        return IntStream.range(0, light.width() * light.height())
                .mapToObj(i -> light.colour(i % light.width(), i / light.width()))
                .toList();
    }

    private ExhibitSign sign(String lines, List<Language> languages) throws IOException {
        ConfigOptions options = new ConfigOptions();
        options.set("--config", configFile(lines).toString());
        Config config = options.loader().load().inForce();
        return SignCommand.sign(config, config.game(), "Creatures of the Deep: an Exhibition", languages);
    }

    private Path configFile(String lines) throws IOException {
        return Files.writeString(
                folder.resolve("a.conf"), "data-dir = " + folder.resolve("data") + "\n" + lines + "\n");
    }
}
