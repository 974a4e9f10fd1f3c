package deadwater.game.progress;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelText;
import java.util.List;

/**
 * A game that was begun and not won. It holds the level itself, so it outlives any change to the level's file.
 *
 * @param route the moves that are planned after those, and not yet played
 * @param restarted the moves that each restart has thrown away, the latest last, which undo can bring back
 */
public record SavedGame(
        String id, LevelText levelText, String letters, String route, boolean hinted, List<String> restarted) {
    static SavedGame atStart(String id, Level level) {
        return new SavedGame(id, LevelText.of(level), "", "", false, List.of());
    }

    /** Whether it has moves, played or planned, or undo would bring some back. */
    public boolean hasMoves() {
        return !letters.isEmpty() || !route.isEmpty() || !restarted.isEmpty();
    }

    SavedGame withRestarted(List<String> thrownAway) {
        return new SavedGame(id, levelText, letters, route, hinted, thrownAway);
    }

    public Level level() {
        return levelText.level();
    }

    public List<Move> moves() {
        return Move.parse(letters);
    }

    SavedGame withLetters(String played, String planned) {
        return new SavedGame(id, levelText, played, planned, hinted, restarted);
    }

    int characters() {
        return levelText.length()
                + letters.length()
                + route.length()
                + restarted.stream().mapToInt(String::length).sum();
    }

    SavedGame withHint() {
        return new SavedGame(id, levelText, letters, route, true, restarted);
    }
}
