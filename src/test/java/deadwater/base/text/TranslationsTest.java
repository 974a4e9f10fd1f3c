package deadwater.base.text;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.leds.art.Font;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds each built-in language to the English file. */
@ParameterizedClass
@FieldSource("NAMES")
class TranslationsTest {
    static final List<String> NAMES = Languages.BUILT_IN;
    private static final Languages LANGUAGES = Languages.builtIn();
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)");
    private static final Pattern PLURAL = Pattern.compile("\\{(\\d)\\|");
    private static final int LONGEST_LED_WORD = 12;

    @Parameter
    String name;

    @Test
    void itHasEveryKeyOnceAndIsReadAsAnOwnersCopyWouldBe() throws IOException {
        LanguageFile file =
                new LanguageFile(name, Files.readString(Path.of("src/main/resources/languages", name + ".properties")));
        assertThat(file.mistakes()).isEmpty();
        Map<Text, String> texts = file.texts();
        assertThat(Stream.of(Text.values()).filter(key -> !text(key).equals(texts.get(key))))
                .isEmpty();
    }

    @Test
    void eachTextHasTheArgumentsAndThePluralsOfTheEnglishOne() {
        assertThat(Text.values()).allSatisfy(key -> {
            String english = Language.ENGLISH.text(key.ordinal());
            assertThat(numbers(ARGUMENT, text(key))).as("%s", key).isEqualTo(numbers(ARGUMENT, english));
            assertThat(numbers(PLURAL, text(key))).as("the plurals of %s", key).containsAll(numbers(PLURAL, english));
        });
    }

    @Test
    void eachLedWordIsShortAndTheFontHasItsLetters() {
        assertThat(Stream.of(Text.values()).filter(key -> key.name().endsWith("_LED")))
                .allSatisfy(key -> {
                    String word = text(key).replaceAll("\\{[^}]*}", "0");
                    assertThat(word)
                            .hasSizeLessThanOrEqualTo(Math.max(
                                    LONGEST_LED_WORD,
                                    Language.ENGLISH.text(key.ordinal()).length() + 4));
                    assertThat(word.chars().mapToObj(Character::toString))
                            .as(word)
                            .allMatch(letter -> letter.isBlank() || Font.canWrite(letter));
                });
    }

    private String text(Text key) {
        return LANGUAGES.get(name).text(key.ordinal());
    }

    private static Set<String> numbers(Pattern pattern, String text) {
        Set<String> found = new TreeSet<>();
        pattern.matcher(text).results().forEach(match -> found.add(match.group(1)));
        return found;
    }
}
