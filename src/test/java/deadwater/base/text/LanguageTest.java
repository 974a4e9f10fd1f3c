package deadwater.base.text;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)(\\|[^{|}]*\\|[^{|}]*)?}");

    @Test
    void argumentsAreFilledInAnyOrderAndStayText() {
        translate(Map.of(Text.TITLE_BY, "{1} n'a fait que {0}, {0}"));
        assertThat(Text.TITLE_BY.with("{1}", Text.MONTH_MAY)).isEqualTo("May n'a fait que {1}, {1}");
    }

    @Test
    void theLanguageSaysWhichNumbersAreSingular() {
        assertThat(Stream.of(0, 1, 2).map(Text.DAILY_STREAK::with))
                .containsExactly("Your streak is 0 days.", "Your streak is 1 day.", "Your streak is 2 days.");
        translate(Map.of(Text.LANGUAGE_SINGULAR, "0 1", Text.DAILY_STREAK, "{0} {0|jour|jours}"));
        assertThat(Stream.of(0, 1, 2).map(Text.DAILY_STREAK::with)).containsExactly("0 jour", "1 jour", "2 jours");
    }

    @Test
    void aListHasItsLastItemSetApart() {
        assertThat(Language.list(List.of("a"))).isEqualTo("a");
        assertThat(Language.list(List.of("a", "b", "c"))).isEqualTo("a, b and c");
    }

    @Test
    void everyTextIsWellFormed() {
        assertThat(Text.values()).allSatisfy(key -> {
            assertThat(key.get()).isNotBlank().isEqualTo(key.get().strip());
            assertThat(ARGUMENT.matcher(key.get()).replaceAll("")).doesNotContain("{", "}");
        });
    }

    @Test
    void everyKeyIsUsedAndNoneWithArgumentsIsShownWithoutThem() throws IOException {
        Set<Text> unused = EnumSet.allOf(Text.class);
        List<Text> unfilled = new ArrayList<>();
        for (String source : sources()) {
            for (MatchResult use : all("\\bText\\s*\\.([A-Z][A-Z_0-9]*)\\b(\\s*\\.get\\()?", source)) {
                Text key = Text.valueOf(use.group(1));
                unused.remove(key);
                if (use.group(2) != null && key.get().contains("{")) {
                    unfilled.add(key);
                }
            }
            all("(?:\\{\\{|data-[a-z-]+=\")([A-Z_0-9]+)", source)
                    .forEach(use -> unused.remove(Text.valueOf(use.group(1))));
        }
        unused.removeIf(key -> key.name().matches("(STAGE|WORLD)_.*"));
        assertThat(unused).isEmpty();
        assertThat(unfilled).isEmpty();
    }

    @Test
    void theCampaignIsCalledInEnglishWhatItsFilesCallIt() {
        Campaign.worlds().forEach(world -> {
            assertThat(List.of(world.title(), world.word())).containsOnly(world.name());
            assertThat(world.stages()).allSatisfy(stage -> {
                String file = Files.readString(Path.of("src/main/resources/campaign", stage.id() + ".level"));
                assertThat(LevelFile.format(stage.level()))
                        .isEqualTo(LevelFile.format(LevelFile.parse(stage.id(), file)));
            });
        });
    }

    private static void translate(Map<Text, String> changes) {
        Language.use(new Language(key -> changes.getOrDefault(key, Language.ENGLISH.text(key.ordinal()))));
    }

    private static List<MatchResult> all(String pattern, String source) {
        return Pattern.compile(pattern).matcher(source).results().toList();
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String folder : List.of("src/main/java", "src/web")) {
            try (Stream<Path> tree = Files.walk(Path.of(folder))) {
                for (Path file : tree.filter(Files::isRegularFile).toList()) {
                    sources.add(Files.readString(file));
                }
            }
        }
        return sources;
    }
}
