package deadwater.rules.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TitleLineTest {
    private static final String GRID = "\nP..#...\n......E\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shark 0,1 3,1",
                "sharks 0,1 3,1",
                "Shark route (0,1) (3,1)",
                "Zombies grab",
                "move slide",
                "move = slide",
                "move; slide",
                "move\uFF1Aslide",
                "Hungry yes",
                "name = Reef"
            })
    void aHeaderWithoutItsColonIsNoTitle(String line) {
        assertThatThrownBy(() -> LevelFile.parse("a", line + GRID))
                .hasMessageStartingWith("a:1: a header needs a plain colon");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OOO#OOO", "X.X.X.X", "ooo1ooo", "XXXXXXX", "\u00B7\u00B7\u00B7\u00B7\u00B7\u00B7\u00B7"})
    void norIsARowWithTheWrongCharacters(String line) {
        assertThatThrownBy(() -> LevelFile.parse("a", line + GRID))
                .hasMessageStartingWith("a:1: this may be a title, or a row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reef", "Maze 1", "Pepe"})
    void aTitleThatIsTakenForARowGetsTheRightAdvice(String line) {
        assertThatThrownBy(() -> LevelFile.parse("a", line + GRID))
                .hasMessageEndingWith("is the title, write name: before it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shark Bay", "Sharks 2", "Hungry sharks", "Move along", "Task #4", "MYSTIC!"})
    void anyOtherIsTheName(String line) {
        assertThat(LevelFile.parse("a", line + GRID).name()).isEqualTo(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"deadwater-draft 1", "deadwater-draft 1 ab12 %2Fmaps%2FLevel+1.level"})
    void theHeadingOfARenamedDraftIsPassedOver(String line) {
        assertThat(LevelFile.format(LevelFile.parse("a", line + GRID))).isEqualTo(GRID.stripLeading());
    }
}
