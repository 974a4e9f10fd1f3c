package deadwater.game.screens;

import deadwater.base.device.Canvas;
import deadwater.game.model.Description;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.leds.animation.AnimatedBoard;
import org.jspecify.annotations.Nullable;

/** One thing that the panel can show. Only a change of screen, or of a choice in a menu, may allocate. */
public interface Screen extends Destination, Description {
    /** Called each time that the screen comes on show. */
    default void enter(long now) {}

    /** Called when another screen takes its place, but not when one only covers it. */
    default void leave() {}

    /** Acts on one frame's presses, and says where to go. */
    default Destination update(Presses presses, long now) {
        return Go.NOWHERE;
    }

    /** Acts on a request from a keyboard or a mouse, and says where to go. */
    default Destination handle(Request request, long now) {
        return Go.NOWHERE;
    }

    /**
     * Draws on a cleared canvas.
     *
     * @param beat the beats since this screen appeared or a button was pressed
     */
    void draw(Canvas canvas, long now, int beat);

    /** The board that this screen shows, if any. */
    default @Nullable AnimatedBoard animation() {
        return null;
    }

    /** The level on show, if this screen knows more of it than its board tells. */
    default @Nullable OnShow onShow() {
        return null;
    }

    /** Whether it is being watched though nothing is pressed. It must end by itself, since that time is not idle. */
    default boolean isWatched() {
        return false;
    }

    /** Whether the player is at work here, so that the attract loop must not replace it while they think. */
    default boolean holdsWork() {
        return false;
    }
}
