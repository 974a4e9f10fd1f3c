package deadwater;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual from naming what is not there. */
class DocsTest {
    private static final Pattern LINK = Pattern.compile("(?:\\]\\(|src=\")(?!https?:)([^)#\"]*)(?:#([^)]+))?[)\"]");
    private static final Pattern CLASS_NAME = Pattern.compile("`([A-Z][a-z]\\w+)`");

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        for (String folder : List.of("docs", "hardware", "src")) {
            pages.addAll(files(folder, ".md"));
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```", ""))
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("headings of %s", target).contains(link.group(2));
            }
        }
    }

    @Test
    void theArchitecturePageNamesOnlyClassesThatExist() throws IOException {
        List<String> named = CLASS_NAME
                .matcher(Files.readString(Path.of("docs/architecture.md")))
                .results()
                .map(name -> name.group(1) + ".java")
                .toList();
        assertThat(files("src", ".java").stream().map(file -> file.getFileName().toString()))
                .containsAll(named);
    }

    @Test
    void theManPageHasEveryCommand() throws IOException {
        String page = Files.readString(Path.of("src/deb/deadwater.6"));
        assertThat(files("src/main/java/deadwater/commands", "Command.java"))
                .isNotEmpty()
                .allSatisfy(command -> assertThat(page)
                        .containsPattern("\\.B[RI]? "
                                + command.getFileName()
                                        .toString()
                                        .replace("Command.java", "")
                                        .toLowerCase(Locale.ROOT) + "\\s"));
    }

    @Test
    void theChangelogAndTheManPageNameTheVersionThatIsBuilt() throws IOException {
        String version = Files.readString(Path.of("pom.xml")).split("</?version>", 3)[1];
        assertThat(Files.readAllLines(Path.of("docs/CHANGELOG.md")))
                .filteredOn(line -> line.startsWith("## "))
                .startsWith("## " + version);
        assertThat(Path.of("src/deb/deadwater.6")).content().contains("\"Deadwater " + version + "\"");
    }

    @Test
    void everyPictureHasACommandThatRenewsIt() throws IOException {
        String manual = Files.readString(Path.of("docs/images/renew"));
        String hardware = Files.readString(Path.of("hardware/tools/pictures.sh"))
                + Files.readString(Path.of("hardware/tools/outputs/desk_wiring.py"));
        for (Path picture : files("docs", ".png", ".gif", ".jpg", ".svg", ".pdf")) {
            assertThat(manual).contains(" " + picture.getFileName() + ")");
        }
        for (Path picture : files("hardware", ".png", ".gif", ".jpg", ".svg", ".pdf")) {
            String name = picture.getFileName().toString();
            assertThat(hardware).containsPattern("(?m)^(side|render) " + name.replace(".png", "") + " |[/\"]" + name);
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<Path> files(String folder, String... suffixes) throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of(folder))) {
            return tree.filter(file -> Stream.of(suffixes).anyMatch(file.toString()::endsWith))
                    .toList();
        }
    }
}
