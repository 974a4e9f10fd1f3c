package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.base.text.Text;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    /** The sentence of each question, and the label that its title is made of. */
    private static final Map<Text, Text> TITLES = Map.of(
            Text.MENU_POWER_OFF_CONFIRM, Text.MENU_POWER_OFF,
            Text.MENU_POWER_OFF_LOSING, Text.MENU_POWER_OFF,
            Text.MENU_NEW_PLAYER_CONFIRM, Text.MENU_NEW_PLAYER,
            Text.MENU_ERASE_CONFIRM, Text.MENU_ERASE,
            Text.MENU_EMPTY_BIN_CONFIRM, Text.MENU_EMPTY_BIN,
            Text.ENDLESS_CONFIRM, Text.MENU_NEW_RUN,
            Text.ENDLESS_SKIP_CONFIRM, Text.MENU_SKIP);

    @AfterEach
    void backToEnglish() {
        Language.use(Language.ENGLISH);
    }

    @Test
    void noQuestionSaysItsTitleAgainInAnyLanguage() {
        assertThat(Text.values())
                .filteredOn(text -> text.name().endsWith("_CONFIRM"))
                .isSubsetOf(TITLES.keySet());
        Languages languages = Languages.builtIn();
        for (String name : languages.names()) {
            Language.use(languages.get(name));
            TITLES.forEach((sentence, title) -> assertThat(sentence.with(2)).doesNotContainIgnoringCase(title.get()));
        }
    }
}
