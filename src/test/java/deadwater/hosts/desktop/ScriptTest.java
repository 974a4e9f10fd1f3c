package deadwater.hosts.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.hosts.desktop.Script.Word;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the word after {@code choose} is found among those of a menu. */
class ScriptTest {
    private static final List<String> MENU =
            List.of("MAP", "Year", "Year 4", "Year 4 up north", "Zoe\u0308", "Llanfairpwllgwyngyllgogerychwyrndrobwll");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            map                                         | 0 | END
            Map say                                     | 0 | SAY
            year say                                    | 1 | SAY
            year 4                                      | 2 | END
            year 40                                     | 1 | PAUSE
            YEAR   4 up                                 | 2 | TAP
            year 4 up say                               | 2 | TAP
            year 4 up north say                         | 3 | SAY
            "year 4" up north                           | 2 | TAP
            "year" 4                                    | 1 | PAUSE
            'year \r\n4'                                | 1 | PAUSE
            ZOË                                         | 4 | END
            llanfairpwllgwyngyllgogerychwyrndrobwll say | 5 | SAY
            """)
    void theLongestWordOnTheLineIsChosenAndTheRestIsKept(String rest, int item, Word next) {
        Script script = afterChoose(bytes(rest));
        assertThat(script.item(MENU)).isEqualTo(item);
        assertThat(script.next()).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource({"ma,ma", "'',''", "maps say,maps"})
    void anyOtherWordIsRefusedWithTheWordsOfTheMenu(String rest, String named) {
        assertThatThrownBy(() -> afterChoose(bytes(rest)).item(MENU))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("word 2 of the script is '" + named + "'")
                .hasMessageContaining("MAP, Year, \"Year 4\", ");
    }

    @ParameterizedTest
    @CsvSource({"'map ',0", "'year 4\n',2"})
    void itDoesNotWaitForInputThatCouldNotChangeTheChoice(String rest, int item) {
        InputStream more = bytes("say");
        assertThat(afterChoose(new SequenceInputStream(bytes(rest), more)).item(MENU))
                .isEqualTo(item);
        assertThat(more).hasContent("say");
    }

    @Test
    void wordsThatWereReadTooFarAreCountedOnce() {
        Script script = afterChoose(bytes("year jump"));
        script.item(MENU);
        assertThatThrownBy(script::next).hasMessageStartingWith("word 3 of the script is 'jump'");
    }

    private static Script afterChoose(InputStream rest) {
        Script script = new Script(new SequenceInputStream(bytes("choose "), rest));
        assertThat(script.next()).isEqualTo(Word.CHOOSE);
        return script;
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
