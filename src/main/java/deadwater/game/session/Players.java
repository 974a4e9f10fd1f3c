package deadwater.game.session;

import deadwater.game.progress.Progress;
import java.util.List;
import java.util.Optional;

/** Who the game is played by: its {@link Owner}, or a {@link Kiosk}'s visitors. All that differs between them is here. */
public interface Players {
    /** The progress of whoever is playing now. */
    Progress progress();

    /** Whether the player may erase progress, edit levels and power off, and needs to know when saving fails. */
    boolean ownsDevice();

    /** The stars of a day's best players, best first; empty where no such table is kept. */
    Optional<List<Integer>> bestOn(long epochDay);

    /** Called for every press. Allocates nothing. */
    default void noteActivity(long now) {}

    default void noteStart(Puzzle puzzle) {}

    default void noteWin(Puzzle puzzle) {}

    /** Whether somebody is playing whose progress {@link #leave} would take away. */
    default boolean isVisiting() {
        return false;
    }

    /** Called when the player has gone. Returns whether their progress went with them, so that the game starts over. */
    boolean leave();
}
