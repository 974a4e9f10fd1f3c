package deadwater.rules.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
    // Its last rows have nothing that a level needs.
    private static final String LEVEL = "name: Ré 😀\n\nP.E\n...\n.#.\n";
    private static final String ADDRESS = "https://example.org/deadwater.html";

    @Test
    void aLevelComesBackFromItsLinkWhateverStandsRoundIt() {
        String link = ADDRESS + new Link.ToLevel(LEVEL).fragment();
        for (String message : List.of(link, " " + link + "\n", "Try <" + link + ">, please", "(" + link + ").")) {
            assertThat(Link.pasted(message)).isEqualTo(new Link.ToLevel(LEVEL));
        }
    }

    @Test
    void aLinkIsAnyLevelFileInBase64Url() {
        assertThat(Link.in("#level=UC5F")).contains(new Link.ToLevel("P.E"));
        assertThat(Link.in(ADDRESS)).isEmpty();
    }

    @Test
    void everyCutIsNoticed() {
        String link = new Link.ToLevel(LEVEL).fragment();
        for (int length = "#level=".length(); length < link.length(); length++) {
            String cut = link.substring(0, length);
            assertThatThrownBy(() -> Link.in(cut)).isInstanceOf(BadInput.class).hasMessageContaining("cut short");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {ADDRESS + "#code=308650", "#code=308%20650", "308 650\n"})
    void aCodeIsReadInALinkOrAlone(String text) {
        assertThat(Link.pasted(text).fragment()).isEqualTo("#code=308650");
    }

    @Test
    void aLevelThatMentionsALinkIsStillThatLevel() {
        String text = "; after " + ADDRESS + "#code=308650\nP.E\n";
        assertThat(Link.pasted(text)).isEqualTo(new Link.ToLevel("The pasted text", text));
    }

    @ParameterizedTest
    @CsvSource({
        "#level=UC*F, only letters",
        "#level=_w, not UTF-8",
        "#level=UC4u, exit",
        "#code=308651, one of its digits is wrong",
        "#code=3086, six or eight digits",
        "' ', no text to paste",
        "P.., exit"
    })
    void whatCannotBeReadNamesItsCause(String text, String cause) {
        assertThatThrownBy(() -> Link.pasted(text)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    @Test
    void anOversizedLinkIsRefused() {
        assertThatThrownBy(() -> Link.in("#level=" + "A".repeat(1_400_000))).hasMessageContaining("over 1 MiB");
    }
}
