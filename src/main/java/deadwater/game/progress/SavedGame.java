package deadwater.game.progress;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelText;
import java.util.List;

/**
 * A game that was begun and not won. It holds the level itself, so it outlives any change to the level's file.
 *
 * @param restarted the moves that each restart has thrown away, the latest last, which undo can bring back
 */
public record SavedGame(String id, LevelText levelText, String letters, boolean hinted, List<String> restarted) {
    static SavedGame atStart(String id, Level level) {
        return new SavedGame(id, LevelText.of(level), "", false, List.of());
    }

    /** Whether it has moves, or undo would bring some back. */
    public boolean hasMoves() {
        return !letters.isEmpty() || !restarted.isEmpty();
    }

    SavedGame withRestarted(List<String> thrownAway) {
        return new SavedGame(id, levelText, letters, hinted, thrownAway);
    }

    public Level level() {
        return levelText.level();
    }

    public List<Move> moves() {
        return Move.parse(letters);
    }

    SavedGame withLetters(String played) {
        return new SavedGame(id, levelText, played, hinted, restarted);
    }

    int characters() {
        return levelText.length()
                + letters.length()
                + restarted.stream().mapToInt(String::length).sum();
    }

    SavedGame withHint() {
        return new SavedGame(id, levelText, letters, true, restarted);
    }
}
