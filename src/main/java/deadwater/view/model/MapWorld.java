package deadwater.view.model;

import deadwater.puzzle.campaign.Stage;
import java.util.List;

/** A world as the map of all levels shows it. */
public record MapWorld(String id, String name, List<Entry> levels) {
    /**
     * One level. Its stage reads the level when it is first asked for, which any thread may do.
     *
     * @param bestTurns 0 until it is won
     */
    public record Entry(Stage stage, String number, int stars, boolean pearl, int bestTurns) {}
}
