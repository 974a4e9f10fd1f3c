package deadwater.game.model;

import deadwater.rules.campaign.Stage;
import java.util.List;

/** A world as the map of all levels shows it. */
public record MapWorld(String id, String name, List<MapLevel> levels) {
    /**
     * One level. Its stage reads the level when it is first asked for, which any thread may do.
     *
     * @param bestTurns 0 until it is won
     * @param halfPlayed whether moves have been made in it that wait to be gone on with
     */
    public record MapLevel(Stage stage, String number, int stars, boolean pearl, int bestTurns, boolean halfPlayed) {}
}
