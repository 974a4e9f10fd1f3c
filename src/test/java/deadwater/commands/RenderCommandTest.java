package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.desktop.Boards;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"bubbles,1280,1280", "PRINT,1680,2376", "search,1680,2376", "leds,680,680"})
    void eachStyleDrawsThePositionAfterTheMoves(String style, int width, int height) throws IOException {
        BufferedImage start = picture(Boards.DOORSTOP, "--style", style);
        assertThat(new int[] {start.getWidth(), start.getHeight()}).containsExactly(width, height);
        assertThat(looksLike(start, picture(Boards.DOORSTOP, "--style", style, "--moves", "U")))
                .as("a move into a wall is passed over")
                .isTrue();
        assertThat(looksLike(start, picture(Boards.DOORSTOP, "--style", style, "--moves", "R")))
                .isFalse();
    }

    @Test
    void aWorksheetIsBlackOnWhiteAndShowsTheRoutes() throws IOException {
        BufferedImage sheet = picture("shark: 1,1 3,1\nP...E\n.....\n", "--style", "print");
        int[] pixels = pixels(sheet);
        long white = Arrays.stream(pixels).filter(pixel -> pixel == 0xffffffff).count();
        long black = Arrays.stream(pixels).filter(pixel -> pixel == 0xff000000).count();
        assertThat(white).isGreaterThan(pixels.length * 9L / 10);
        // The few greys are the smoothing of edges.
        assertThat(pixels.length - white - black).isLessThan(black);
        assertThat(looksLike(sheet, picture("shark: 1,1 4,1\nP...E\n.....\n", "--style", "print")))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubbles", "print", "search", "leds"})
    void theSmallestAndTheLargestBoardsAreDrawn(String style) throws IOException {
        String name = "name: " + "W".repeat(5000) + "\nauthor: " + "🦈".repeat(500) + "\n";
        String largest = "P" + ".".repeat(62) + "E\n" + (".".repeat(64) + "\n").repeat(63);
        assertThat(looksLike(
                        picture(name + "PE", "--style", style),
                        picture(largest, "--style", style, "--moves", "DU".repeat(100))))
                .isFalse();
    }

    @Test
    void anOledShowsNoQuestionMarksForANameThatItsFontLacks() throws IOException {
        assertThat(looksLike(onAnOled("Риф"), onAnOled("Θάλασσα"))).isTrue();
        assertThat(looksLike(onAnOled("Риф"), onAnOled("Reef"))).isFalse();
    }

    private BufferedImage onAnOled(String name) throws IOException {
        return picture(
                "name: " + name + "\n" + "P.....E\n" + ".......\n".repeat(6), "--style", "leds", "--chip", "ssd1306");
    }

    @Test
    void aLevelIsNeverOverwritten() throws IOException {
        Path level = Files.writeString(folder.resolve("mine.txt"), Boards.BITE);
        Path other = Files.writeString(folder.resolve("other.level"), Boards.BITE);
        assertThat(render(level, level)).isEqualTo(Main.BAD_INPUT);
        assertThat(render(level, other)).isEqualTo(Main.BAD_INPUT);
        assertThat(level).hasContent(Boards.BITE);
        assertThat(other).hasContent(Boards.BITE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.csv", "class.zip", "deadwater.save", "notes", "text.png", "text.gif"})
    void noPictureReplacesAFileOfAnotherKind(String name) throws IOException {
        Path level = Files.writeString(folder.resolve("a.csv"), "P,0,E");
        Path other = Files.writeString(folder.resolve(name), "P,0,0,E");
        assertThat(render(level, other)).isEqualTo(Main.BAD_INPUT);
        assertThat(err.toString()).contains("a file that is not a PNG");
        assertThat(Ran.here("replay", level, "R", "--gif", other).err()).contains("a file that is not a GIF");
        assertThat(other).hasContent("P,0,0,E");
    }

    @Test
    void aPictureReplacesOneOfItsOwnFormatOrAnEmptyFile() throws IOException {
        Path level = Files.writeString(folder.resolve("a.level"), "P.E");
        Path png = Files.createFile(folder.resolve("a.png"));
        Path gif = folder.resolve("a.gif");
        for (String moves : new String[] {"", "R"}) {
            assertThat(render(level, png, "--style", "leds", "--moves", moves)).isZero();
            assertThat(Ran.here("replay", level, moves, "--gif", gif).status()).isZero();
        }
        assertThat(render(level, gif)).isEqualTo(Main.BAD_INPUT);
        assertThat(Ran.here("replay", level, "R", "--gif", png).status()).isEqualTo(Main.BAD_INPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--distances", "--moves=R"})
    void answerSheetsAndWorksheetsNeverReplaceEachOther(String answers) throws IOException {
        Path pack = Files.createDirectory(folder.resolve("class"));
        Path level = Files.writeString(pack.resolve("a.level"), "P.E");
        Path out = folder.resolve("out");
        for (int run = 0; run < 2; run++) {
            assertThat(Ran.here("render", pack, out, "--style=print").out().strip())
                    .endsWith("a.png");
            assertThat(Ran.here("render", pack, out, "--style=print", answers)
                            .out()
                            .strip())
                    .endsWith("a 2.png");
        }
        assertThat(render(level, out.resolve("a.png"), "--style=print", answers))
                .isEqualTo(Main.BAD_INPUT);
        assertThat(render(level, out.resolve("a 2.png"), "--style=print")).isEqualTo(Main.BAD_INPUT);
        assertThat(err.toString()).contains("place of a worksheet", "place of an answer sheet");
        assertThat(render(level, out.resolve("a 2.png"), "--style=print", answers))
                .isZero();
        Files.delete(out.resolve("a.png"));
        Files.move(out.resolve("a 2.png"), out.resolve("a.png"));
        assertThat(Ran.here("render", pack, out, "--style=print").out().strip()).endsWith("a 2.png");
    }

    @Test
    void theSearchsAnswersAndItsWorksheetNeverReplaceEachOther() {
        Path sheet = folder.resolve("sheet.png");
        Path answers = folder.resolve("answers.png");
        assertThat(render(Path.of("2-4"), sheet, "--style=search")).isZero();
        assertThat(render(Path.of("2-4"), sheet, "--style=search", "--moves=U")).isZero();
        assertThat(render(Path.of("2-4"), answers, "--style=search", "--distances"))
                .isZero();
        assertThat(err.toString()).isEmpty();

        assertThat(render(Path.of("2-4"), sheet, "--style=search", "--distances"))
                .isEqualTo(Main.BAD_INPUT);
        assertThat(render(Path.of("2-4"), answers, "--style=search")).isEqualTo(Main.BAD_INPUT);
        assertThat(err.toString()).contains("place of a worksheet", "place of an answer sheet");
    }

    @Test
    void squaresTooSmallForAPencilGetAWarning() throws IOException {
        picture("P" + ".".repeat(29) + "E\n" + (".".repeat(31) + "\n").repeat(30), "--style", "search");
        assertThat(err.toString()).isEmpty();
        picture("P" + ".".repeat(62) + "E", "--style", "search");
        assertThat(err.toString()).contains("2.8 mm wide; print it larger");
    }

    @Test
    void badInputIsNamedAndWritesNothing() throws IOException {
        Path level = Files.writeString(folder.resolve("a.level"), Boards.BITE);
        Path out = folder.resolve("a.png");
        assertThat(render(level, out, "--style", "oil")).isEqualTo(Main.BAD_INPUT);
        assertThat(render(level, out, "--moves", "UX")).isEqualTo(Main.BAD_INPUT);
        assertThat(render(level, folder.resolve("nowhere/a.png"))).isEqualTo(Main.BAD_INPUT);
        assertThat(out).doesNotExist();
        assertThat(err.toString()).contains("bubbles, print, search or leds", "'X'", "cannot write the PNG");
    }

    @Test
    void anotherKindOfNameGetsAWarning() throws IOException {
        Path level = Files.writeString(folder.resolve("a.level"), Boards.BITE);
        assertThat(render(level, folder.resolve("a.jpg"), "--style", "leds")).isZero();
        assertThat(err.toString()).contains("a.jpg will be a PNG");
    }

    private BufferedImage picture(String level, String... options) throws IOException {
        Path out = folder.resolve("out.png");
        Files.deleteIfExists(out);
        assertThat(render(Files.writeString(folder.resolve("in.level"), level), out, options))
                .as(err::toString)
                .isZero();
        return ImageIO.read(out.toFile());
    }

    private int render(Path level, Path out, String... options) {
        return CommandParser.commandLine()
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("render", level.toString(), out.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static boolean looksLike(BufferedImage one, BufferedImage other) {
        return Arrays.equals(pixels(one), pixels(other));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
