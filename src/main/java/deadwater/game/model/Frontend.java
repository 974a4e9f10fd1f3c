package deadwater.game.model;

import deadwater.leds.animation.AnimatedBoard;
import org.jspecify.annotations.Nullable;

/** A second view of the game, with more room than the LEDs have, and perhaps a keyboard and a mouse. */
public interface Frontend {
    Frontend NONE = (description, animation, motionMillis) -> {};

    /**
     * Called by the game thread after every frame. The animation is reused, so copy what another thread needs.
     *
     * @param animation the board on show or behind a menu, or null if there is none
     * @param motionMillis a clock for idle motion, which calm motion slows
     */
    void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis);

    /** Called after every frame with whether the store refuses work that ending the game would lose. */
    default void noteLosingWork(boolean losing) {}

    /** Called at the start, and whenever a kiosk starts over for the next visitor. */
    default void startVisit() {}

    /** Whether the panel is in the view, so that its settings change something. */
    default boolean showsPanel() {
        return true;
    }

    /** Whether it passes a result on when {@link Choice#SHARE} is chosen. */
    default boolean canShare() {
        return false;
    }

    /** Whether nobody can see the panel and nothing has changed for some seconds, so that a frame a second will do. */
    default boolean isResting() {
        return false;
    }

    /** Called by the game thread after every poll of the buttons. The game acts on the request in that same tick. */
    default @Nullable Request takeRequest() {
        return null;
    }
}
