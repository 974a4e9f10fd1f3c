package deadwater.rules;

/** How a level stands. */
public enum Outcome {
    PLAYING,
    WON,
    CAUGHT
}
