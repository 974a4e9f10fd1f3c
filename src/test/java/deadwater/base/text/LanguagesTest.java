package deadwater.base.text;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Languages.OwnLanguage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "play.won = Gagné, l'ami !",
                "\uFEFFplay.won=Gagné, l'ami !\r\n",
                "# note\r! note\r  PLAY.WON\t:\tGagné, l'ami !  ",
                "play.won\u00A0= Gagn\\u00e9, l\\'ami \\!",
                "play.won = Gagné, \\\n    l'ami !"
            })
    void aSentenceIsChangedHoweverTheFileIsTyped(String file) {
        Languages languages = with("fr", file);
        assertThat(languages.mistakes()).isEmpty();
        assertThat(text(languages, "fr", Text.PLAY_WON)).isEqualTo("Gagné, l'ami !");
        assertThat(text(languages, "fr", Text.LANGUAGE_NAME)).isEqualTo("Français");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "title.code Code {0}; a line must be a key",
                "title.cod = Code {0}; there is no key 'title.cod'",
                "title.code =; title.code has no text",
                "title.code = Code {1}; title.code has {1}",
                "title.code = Code {0; title.code has a brace",
                "title.code = {0|code}; title.code has a brace",
                "title.code = {code}; title.code has a brace"
            })
    void aMistakeIsNamedWithItsLineAndTheRestIsUsed(String line, String cause) {
        Languages languages = with("it", "play.won = Vinto!\n\n" + line);
        assertThat(languages.mistakes()).singleElement().asString().startsWith("it.properties:3: " + cause);
        assertThat(text(languages, "it", Text.PLAY_WON)).isEqualTo("Vinto!");
        assertThat(text(languages, "it", Text.TITLE_CODE)).isEqualTo("Code {0}");
    }

    @Test
    void itsTextStaysText() {
        Languages languages = with("it", "play.won = a\u001B[2Jb\\u001Bc\\nd\u202Ee");
        assertThat(text(languages, "it", Text.PLAY_WON)).isEqualTo("a?[2Jb?c d?e");
    }

    @Test
    void aCopyOfTheEnglishFileIsNotListedAsEnglish() {
        assertThat(text(with("it", "language.name = English"), "it", Text.LANGUAGE_NAME))
                .isEqualTo("it");
    }

    @Test
    void theConfigComesBeforeTheSystemAndThatBeforeEnglish() {
        Languages swiss = new Languages(List.of("gsw-CH", "de-CH", "fr"), List.of());
        assertThat(swiss.choose(List.of("FR", "xx", "es_ES.UTF-8", "fr"))).containsExactly("fr", "es");
        assertThat(swiss.choose(List.of())).containsExactly("de");
        assertThat(new Languages(List.of("ja"), List.of()).choose(List.of("xx")))
                .containsExactly("en");
    }

    private static Languages with(String name, String file) {
        return new Languages(List.of(), List.of(new OwnLanguage(name, name + ".properties", file)));
    }

    private static String text(Languages languages, String name, Text key) {
        return languages.get(name).text(key.ordinal());
    }
}
