package deadwater.rules;

/** Whether a level is still being played, or how it ended. */
public enum Outcome {
    PLAYING,
    WON,
    CAUGHT
}
