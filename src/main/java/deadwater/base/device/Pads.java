package deadwater.base.device;

import org.jspecify.annotations.Nullable;

/** Lets a player map the buttons of the host's gamepads, in a lesson. Called from the game thread only. */
public interface Pads {
    Pads NONE = nowMillis -> null;

    /**
     * Returns the lesson that is under way, if any. One begins here once a pad of unknown buttons has been pressed, so
     * call this after each poll, before acting on it. If it is never called, such a pad plays by the host's guess.
     * Only the start and the end of a lesson allocate.
     */
    @Nullable
    Teaching tick(long nowMillis);

    /** Whether a pad is plugged in that {@link #teach} is for. */
    default boolean canBeTaught() {
        return false;
    }

    /** Begins a lesson that asks for every button. Its first answer chooses the pad. */
    default void teach() {}

    /** Starts to write whatever has been learnt and is not yet saved. */
    default void flush() {}

    /** Asks for a pad's buttons one by one. Meanwhile the pad presses nothing in the game. It always ends by itself. */
    interface Teaching {
        TeachingStep stage();

        /** The button that the stage is about. */
        Button asked();

        /** How much is left of the time for an answer. */
        int percentLeft();

        /** Ends it with nothing learnt. The pad is not asked again until it is next plugged in. */
        void dismiss();
    }

    /** The steps of a lesson. */
    enum TeachingStep {
        /** Presses are ignored, since they were meant for the game. */
        GREETING,
        ASKING,
        /** An answer is down, or has just been let go. */
        HEARD,
        /** The same, but that control is another button already. */
        TAKEN,
        /** All has been asked. A keeps the answers, and B starts again. */
        CHECKING,
        OVER
    }
}
