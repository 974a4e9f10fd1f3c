package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.game.model.Content;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardWordsTest {
    @Test
    void theWholeBoardIsTold() {
        Level level = LevelFile.parse("test", "zombie: grab\nshark: 0,2 2,2 2,1\n\nP=.E\n*#.Z\n...#\n");
        ScreenCopy screen = new ScreenCopy(Content.Plain.BOARD, "", List.of(), BoardCopy.of(level, List.of(), 0));
        assertThat(BoardWords.whole(screen).lines())
                .containsExactly(
                        "The board is 4 wide and 3 tall. The exit is at row 1 column 4. You are at row 1 column 1."
                                + " Open ways: down. A shark is at row 3 column 1, and swims right next."
                                + " A zombie is at row 2 column 4. The gates are shut."
                                + " Zombies grab what is beside them. Anybody on a plate opens the gates.",
                        "A shark swims from row 3 column 1 to row 3 column 3 to row 2 column 3, and back.",
                        "Row 1: water, gate, 2 water.",
                        "Row 2: plate, wall, 2 water.",
                        "Row 3: 3 water, wall.");
        assertThat(BoardWords.news(screen)).startsWith("Turn 0. You are at row 1 column 1.");
    }

    @Test
    void aScreenWithNoBoardSaysSo() {
        assertThat(BoardWords.whole(ScreenCopy.FIRST)).isEqualTo("There is no board on this screen.");
        assertThat(BoardWords.news(ScreenCopy.FIRST)).isEmpty();
    }
}
