package deadwater.save;

import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.puzzle.format.LevelFile;
import java.util.List;

/**
 * A game that was begun and not won. It holds the level itself, so it outlives any change to the level's file. Both
 * parts are text, which takes an eighth of the memory.
 */
public record SavedGame(String id, String levelText, String letters, boolean hinted) {
    public Level level() {
        return LevelFile.parse("its level", levelText);
    }

    public List<Move> moves() {
        return Move.parse(letters);
    }

    SavedGame withLetters(String played) {
        return new SavedGame(id, levelText, played, hinted);
    }

    int characters() {
        return levelText.length() + letters.length();
    }
}
