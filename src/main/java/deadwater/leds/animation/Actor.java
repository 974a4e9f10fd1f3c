package deadwater.leds.animation;

import deadwater.rules.Grid;
import deadwater.rules.Move;

/** The player, a shark or a zombie as seen at one moment of an {@link AnimatedBoard}, perhaps between two cells. */
public final class Actor {
    float column;
    float row;
    Move heading = Move.WAIT;
    boolean visible = true;
    boolean moving;
    boolean caughtPlayer;
    // The same, but only once the turn has played out.
    boolean culprit;
    int nextCell = Grid.NOWHERE;
    // A bit for each direction, by its ordinal.
    int nextSteps;

    Actor() {}

    public float column() {
        return column;
    }

    public float row() {
        return row;
    }

    /** The way it is moving. A shark at rest faces its next cell; the others then have {@link Move#WAIT}. */
    public Move heading() {
        return heading;
    }

    public boolean isMoving() {
        return moving;
    }

    /** False for a zombie that has been eaten. */
    public boolean isVisible() {
        return visible;
    }

    /** Whether this enemy has just caught the player. */
    public boolean isCulprit() {
        return culprit;
    }

    /**
     * Whether an enemy may be shown to go this way if the player waits. Only a peek and the lab give away how a zombie
     * settles a tie, so outside a peek this holds for all the ways that tie.
     */
    public boolean mayGo(Move way) {
        return (nextSteps >> way.ordinal() & 1) != 0;
    }

    /** Where an enemy goes if the player waits, or {@link Grid#NOWHERE}, as it is while it {@link #mayGo} several ways. */
    public int nextCell() {
        return nextCell;
    }
}
