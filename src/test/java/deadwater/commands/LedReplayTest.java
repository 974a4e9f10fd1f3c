package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedReplayTest {
    @TempDir
    Path folder;

    private Path level(String text) throws IOException {
        return Files.writeString(folder.resolve("x.level"), text);
    }

    private byte[] film(String level, String moves, String... flags) throws IOException {
        Path file = folder.resolve("out.gif");
        Ran ran = Ran.here(Stream.concat(Stream.of("replay", level(level), moves, "--gif", file), Stream.of(flags))
                .toArray());
        assertThat(ran.err()).isEmpty();
        return Files.readAllBytes(file);
    }

    private static int width(byte[] gif) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(gif)).getWidth();
    }

    @Test
    void refusedMovesAndThoseAfterTheEndAreNotFilmed() throws IOException {
        assertThat(film("P.E", "RR"))
                .isEqualTo(film("P.E", "ULRR" + "L".repeat(1000)))
                .isNotEqualTo(film("P.E", "R"));
    }

    @Test
    void aLargeBoardGetsTheLargePanel() throws IOException {
        assertThat(width(film("P.E", ""))).isEqualTo(17 * 20);
        assertThat(width(film("P......E", ""))).isEqualTo(33 * 10);
    }

    @Test
    void everyChipAndBothKindsOfWallCanBeFilmed() throws IOException {
        assertThat(List.of(
                        film("P#E", ""),
                        film("P#E", "", "--walls=plain"),
                        film("P#E", "", "--chip=ws2812"),
                        film("P#E", "", "--chip=sh1106"),
                        film("P#E", "", "--panel=64x8")))
                .doesNotHaveDuplicates();
    }

    @Test
    void tooManyTurnsAreRefusedAndTheOldFileIsKept() throws IOException {
        Path file = Files.writeString(folder.resolve("out.gif"), "old");
        assertThat(Ran.here("replay", level("P.E"), "W".repeat(LedReplay.MAX_TURNS + 1), "--gif", file)
                        .err())
                .startsWith("a GIF holds at most 200 turns");
        assertThat(file).hasContent("old");
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() throws IOException {
        Path file = folder.resolve("missing/out.gif");
        assertThat(Ran.here("replay", level("P.E"), "", "--gif", file).err()).contains(file.toString());
    }

    @Test
    void noLevelIsOverwrittenUnderAnyName() throws IOException {
        Path level = level("P.E");
        for (Path out : List.of(
                level,
                Files.createLink(folder.resolve("link.gif"), level),
                Files.copy(level, folder.resolve("other.LEVEL")))) {
            assertThat(Ran.here("replay", level, "R", "--gif", out).status()).isEqualTo(2);
            assertThat(out).hasContent("P.E");
        }
    }

    @Test
    void aGifWithAnotherFormatsNameGetsAWarning() throws IOException {
        Ran ran = Ran.here("replay", level("P.E"), "R", "--gif", folder.resolve("out.png"));
        assertThat(ran.status()).isZero();
        assertThat(ran.err()).startsWith("warning: ").contains("will be a GIF");
    }
}
