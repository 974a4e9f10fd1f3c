package deadwater.base.device;

/** The source of button presses. Called from the game thread only; nothing here allocates. */
public interface Buttons {
    /** The {@link Button#bit}s of the buttons held now, free of bounce. Every press shows in at least one poll. */
    int poll(long nowMillis);

    /** When to poll again even if nothing calls {@link Clock#wake}, which is how a source reports a new press. */
    default long nextPollAt(long nowMillis) {
        return Clock.NEVER;
    }

    /** Whether the player has left: the window was closed, or the input ended. */
    default boolean ended() {
        return false;
    }
}
