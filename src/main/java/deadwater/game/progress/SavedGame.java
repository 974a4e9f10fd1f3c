package deadwater.game.progress;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelText;
import java.util.List;

/**
 * A game that was begun and not won. It holds the level itself, so it outlives any change to the level's file.
 */
public record SavedGame(String id, LevelText levelText, String letters, boolean hinted) {
    public Level level() {
        return levelText.level();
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

    SavedGame withHint() {
        return new SavedGame(id, levelText, letters, true);
    }
}
