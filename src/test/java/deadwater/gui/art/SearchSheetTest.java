package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Distances;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchSheetTest {
    private static final String REEF = ".....\n..#..\nP.#.Z\n..#..\n....E\n";

    @AfterEach
    void speakEnglish() {
        Language.use(Language.ENGLISH);
    }

    @Test
    void thePupilsSheetHasTheQuestionsButNoAnswerAndNoRuleForTies() {
        WrittenPage page = sheet(REEF, false);
        assertThat(page.words())
                .contains("Write 0", "How many steps is the zombie", "most often", "smaller number", "Circle each")
                .doesNotContainPattern("(?i)\\b(tie|ties|up|right|down|left|order|8)\\b");
        assertThat(numbersOn(page)).isEmpty();
    }

    @Test
    void theAnswerSheetNumbersEveryCellThatIsReached() {
        WrittenPage page = sheet(REEF, true);
        assertThat(numbersOn(page)).isEqualTo("23456" + "1267" + "0178" + "1267" + "23456");
        assertThat(page.words()).contains("8 steps.", "2 and 6, in 4 squares each.");
        assertThat(numbersOn(sheet("P*=.E", true))).isEqualTo("01");
    }

    @Test
    void everyWayThatTiesIsCircled() {
        State reef = new State(level(REEF));
        assertThat(SearchQuestion.nextSteps(reef, Distances.of(reef))).containsExactlyInAnyOrder(9, 13, 19);
    }

    @Test
    void noStepIsAskedForIfASharkMovesTheGatesFirst() {
        String board = "\n\nP.=.Z\n..#..\n*.#.E";
        assertThat(sheet("shark: 0,2 1,2" + board, true).words()).doesNotContain("Circle");
        assertThat(sheet(board.replace("*.#", "*.."), true).words()).contains("Circle");
    }

    @Test
    void theQuestionsSuitTheLevel() {
        assertThat(sheet("P..E", true).words())
                .contains("is the exit", "3 steps.")
                .doesNotContain("ombie");
        assertThat(sheet("Z#Z.PE..Z", true).words()).contains("nearest zombie", "2 steps.");
        assertThat(sheet("Z#P.E", true).words()).contains("never gets there").doesNotContain("Circle");
        assertThat(sheet("P.........E", true).words()).contains("11 numbers, in 1 square each. The smallest is 0.");
    }

    @Test
    void longerTextsWrapOnBothKindsOfWorksheet() {
        Language.use(new Language(key -> {
            String english = Language.ENGLISH.text(key.ordinal());
            return key == Text.LANGUAGE_SINGULAR ? english : english + " mehr".repeat(english.length() / 8);
        }));
        String everything = "shark: 0,2 2,2\nP*=.E\n..#.Z\n.....\n";
        sheet(everything, false).assertNothingOverlapsOrLeavesThePage();
        sheet(everything, true).assertNothingOverlapsOrLeavesThePage();
        BoardCopy board = BoardCopy.of(level(everything), List.of(), 12);
        new WrittenPage(pen -> new Worksheet(pen, board, List.of()).draw()).assertNothingOverlapsOrLeavesThePage();
    }

    @Test
    void noLineStartsWithAFrenchQuestionMark() {
        WrittenPage page =
                new WrittenPage(pen -> Sheet.text(pen, "de pas ?", 10, 40).from(0, 0));
        assertThat(page.lines()).containsExactly("de", "pas\u00a0?");
    }

    private static String numbersOn(WrittenPage page) {
        return page.lines().stream().filter(words -> words.matches("[0-9]+")).reduce("", String::concat);
    }

    private static WrittenPage sheet(String text, boolean filledIn) {
        return new WrittenPage(pen -> new SearchSheet(pen, new State(level(text)), filledIn).draw());
    }

    private static Level level(String text) {
        return LevelFile.parse("test", text);
    }
}
