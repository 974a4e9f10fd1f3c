package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.picture.BoardCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.format.LevelFile;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class MapTextTest {
    @Test
    void itShowsWhereEachEnemyGoesAndWhereASharkTurns() {
        assertThat(map(Boards.BITE, "")).containsSequence("E S↓Z · ▒▒", "· ~ o @ · ", "· ▒▒· ▒▒· ");
    }

    @Test
    void aGateIsShutUntilSomebodyIsOnThePlate() {
        assertThat(map(Boards.DOORSTOP, "")).containsSequence("@ * · ▒▒E ", "· · ╬╬· · ");
        assertThat(map(Boards.DOORSTOP, "R")).containsSequence("· @*· ▒▒E ", "· · []· Z←");
    }

    @Test
    void whatTheDiverStandsOnStillShows() {
        assertThat(map("shark: 4,0 1,0\nP....\nE....\n", "R")).contains("· @o~ S←o ");
    }

    @Test
    void theSearchWidensEachCellToHoldItsDistance() {
        BoardCopy board = BoardCopy.of(LevelFile.parse("test", "P#Z\n..E\n"), List.of(), 0, true);
        assertThat(MapText.lines(board)).map(Object::toString).endsWith("@0  ▒▒▒▒Z4↓ ", " 1   2  E3  ");
    }

    @Test
    void aPeekShowsTheZombiesWay() {
        AnimatedBoard animation = new AnimatedBoard(LevelFile.parse("test", "P#Z\n..E\n"));
        animation.peek(true);
        assertThat(MapText.lines(BoardCopy.of(animation))).map(Object::toString).endsWith("@ ▒▒Z↓", "· ·←E←");
    }

    @Test
    void stackedZombiesAreCounted() {
        assertThat(map(Boards.TWO_ZOMBIES, "W")).contains("@ · Z2· · ");
    }

    @Test
    void aCatchShowsBoth() {
        assertThat(map("PZ.E\n", "R")).contains("· XZ· E ");
        assertThat(map("shark: 2,0 1,0\nP..E\n", "R")).contains("· XSo E ");
    }

    @Test
    void theLegendNamesOnlyWhatTheLevelHas() {
        assertThat(MapText.legend(Boards.after(Boards.DOORSTOP, "").level()))
                .map(line -> line.toString().split(" ", -1)[0])
                .containsExactly("@", "E", "Z", "*", "╬╬");
    }

    private static List<String> map(String level, String moves) {
        return MapText.lines(Boards.after(level, moves)).stream()
                .map(AttributedString::toString)
                .toList();
    }
}
