package deadwater.rules.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.BadInput;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.RandomLevels;
import deadwater.rules.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LevelFileFuzzTest {
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\r",
            " ",
            "\t",
            ":",
            ";",
            ",",
            "-",
            "[",
            "]",
            "S",
            "author:",
            "0",
            "1",
            "7",
            "99999999999",
            "P",
            "E",
            "Z",
            "#",
            "*",
            "=",
            ".",
            "shark:",
            "name:",
            "zombie: grab\n",
            "\0",
            "\033",
            "\uFEFF",
            "\u00A0",
            "\u2028",
            "\u202E",
            "İ",
            "٣",
            "🦈",
            "%s");

    @Property(tries = 500, seed = "1")
    void anyLevelComesBackFromItsText(@ForAll long seed) {
        Level level = RandomLevels.level(new Random(seed), 12, 4);
        assertThat(parts(Samples.level(LevelFile.format(level)))).isEqualTo(parts(level));
    }

    @Example
    void damagedTextGivesAPlayableLevelOrAClearRefusal() throws IOException {
        Random random = new Random(1);
        int accepted = 0;
        for (int run = 0; run < 10_000; run++) {
            byte[] file = damage(LevelFile.format(RandomLevels.level(random, 6, 4)), random);
            try {
                Level level = LevelFile.parse("fuzz", LevelFile.LIMIT.read("fuzz", new ByteArrayInputStream(file)));
                assertThat(parts(Samples.level(LevelFile.format(level)))).isEqualTo(parts(level));
                assertThat(Samples.after(level, Move.parse("WURDL")).turns()).isPositive();
                accepted++;
            } catch (BadInput refusal) {
                assertThat(refusal.getMessage()).matches("fuzz(:[1-9]\\d*)?: [^\\p{Cc}\\p{Cf}]{10,250}");
            }
        }
        assertThat(accepted)
                .as("files that survived, so that both ways are tried")
                .isBetween(500, 9_500);
    }

    private static byte[] damage(String clean, Random random) {
        StringBuilder text = new StringBuilder(clean);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
            text.replace(at, at + random.nextInt(3), splinter.repeat(random.nextInt(20) == 0 ? 70 : random.nextInt(2)));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static List<Object> parts(Level level) {
        return List.of(
                level.name(),
                level.author(),
                level.rules(),
                level.grid().columns(),
                IntStream.range(0, level.grid().cells())
                        .mapToObj(cell -> List.of(
                                level.grid().isOpen(cell),
                                level.grid().isPlate(cell),
                                level.grid().isGate(cell)))
                        .toList(),
                level.start(),
                level.exit(),
                level.zombies(),
                level.sharks().stream()
                        .map(shark -> IntStream.range(0, shark.length())
                                .mapToObj(shark::cellAfter)
                                .toList())
                        .toList());
    }
}
