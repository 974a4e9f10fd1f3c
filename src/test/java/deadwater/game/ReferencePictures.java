package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Gathers named pictures, and compares those that a text file in {@code src/test/resources/pictures} names. The files
 * hold only a selection, so that a change can be read.
 */
final class ReferencePictures {
    private static final String RENEW = "deadwater.renew";

    private static final int WIDEST_IN_FULL = 96;
    // The bit of each dot of a Braille character, by row and column.
    private static final int[][] DOTS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

    private final Path file;
    private final Map<String, String> taken = new LinkedHashMap<>();

    ReferencePictures(String name) {
        file = Path.of("src", "test", "resources", "pictures", name + ".txt");
    }

    void add(String name, String picture) {
        taken.put(name, picture.indexOf('\n') > WIDEST_IN_FULL ? braille(picture) : picture);
    }

    /** An OLED's picture with eight pixels to a character, so that it fits on a page. */
    private static String braille(String picture) {
        List<String> rows = picture.lines().toList();
        StringBuilder braille = new StringBuilder();
        for (int top = 0; top < rows.size(); top += DOTS.length) {
            for (int left = 0; left < rows.get(0).length(); left += 2) {
                int dots = 0;
                for (int dot = 0; dot < 2 * DOTS.length; dot++) {
                    dots |= rows.get(top + dot / 2).charAt(left + dot % 2) == '.' ? 0 : DOTS[dot / 2][dot % 2];
                }
                braille.append((char) (0x2800 + dots));
            }
            braille.append('\n');
        }
        return braille.toString();
    }

    void compare() throws IOException {
        List<String> names = Stream.of(Files.readString(file).strip().split("\n\n+", -1))
                .map(picture -> picture.split("\n", 2)[0])
                .toList();
        assertThat(taken.keySet()).as("the pictures that %s may name", file).containsAll(names);
        StringBuilder text = new StringBuilder();
        names.forEach(name -> text.append(name + "\n" + taken.get(name) + "\n"));
        if (Boolean.getBoolean(RENEW)) {
            Files.writeString(file, text);
        }
        assertThat(text.toString().split("\n\n", -1))
                .as("%s; if the change is meant, run mvn test -Dtest='Reference*Test' -D%s", file, RENEW)
                .containsExactly(Files.readString(file).split("\n\n", -1));
    }
}
