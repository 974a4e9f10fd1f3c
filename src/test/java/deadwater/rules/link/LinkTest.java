package deadwater.rules.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import java.net.URLEncoder;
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
    void aLinkThatAMailOrAChatHasAlteredStillPlays() {
        String link = ADDRESS + new Link.ToLevel(LEVEL).fragment();
        String encoded = URLEncoder.encode(link, UTF_8);
        for (String message : List.of(
                link + "&fbclid=abc",
                link + "?utm_source=chat",
                link.replace("#", "#from=chat&"),
                "https://mail.example/?url=" + encoded + "&data=05",
                "https://mail.example/?url=" + URLEncoder.encode(encoded, UTF_8),
                "[" + link + "](" + link + ")",
                "[" + link.substring(0, 60) + "...](" + link + ")",
                "`" + link + "`",
                "**" + link + "**",
                "_" + link + "_",
                "<a href=\"" + link + "\">play</a>",
                link + "%60",
                link + "\nSent from my phone")) {
            assertThat(Link.pasted(message)).as(message).isEqualTo(new Link.ToLevel(LEVEL));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", " ", "%20", "\n> ", "\u200b"})
    void aLinkMayBeWrappedAnywhereInItsLevel(String gap) {
        String link = new Link.ToLevel(LEVEL).fragment();
        for (int at = "#level=".length(); at < link.length(); at++) {
            String wrapped = link.substring(0, at) + gap + link.substring(at) + "\nHave fun";
            assertThat(Link.in(wrapped)).as(wrapped).contains(new Link.ToLevel(LEVEL));
        }
    }

    @Test
    void aStageAndADayComeBackFromTheirLinks() {
        assertThat(Link.in("#stage=4-3&from=chat")).contains(new Link.ToStage(4, 3));
        assertThat(Link.ToStage.of("deep-9").map(Link::fragment)).contains("#stage=10-9");
        assertThat(Link.ToStage.of("own-1")).isEmpty();
        assertThat(Link.pasted("Won in 9!\n" + ADDRESS + "#day=2027-01-02.").fragment())
                .isEqualTo("#day=2027-01-02");
        assertThat(Link.in("#day=1970-01-03")).contains(new Link.ToDay(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "#top", "#from=chat&holiday=1", "?a=1&code=308650"})
    void unknownParametersArePassedOver(String rest) {
        assertThat(Link.in(ADDRESS + rest)).isEmpty();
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
    @ValueSource(
            strings = {
                ADDRESS + "#code=308650",
                "#code=308%20650",
                "#code=308650 2 stars",
                "#code=308650&a=1",
                "308 650\n"
            })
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
        "#stage=11-1, no level of the campaign",
        "#day=2027-02-29, no day",
        "#day=soon, no day",
        "https://example.org/, no level in it",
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
