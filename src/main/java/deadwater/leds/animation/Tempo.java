package deadwater.leds.animation;

/**
 * The beat of all idle motion. A picture that changes only on the beat cannot flash a pixel more than three times a
 * second (WCAG 2.3.1), whatever is drawn.
 */
public enum Tempo {
    LIVELY(180),
    CALM(360);

    private final int beatMillis;

    Tempo(int beatMillis) {
        this.beatMillis = beatMillis;
    }

    /** The whole beats in a span of time. */
    public int beats(long millis) {
        return (int) (Math.max(0, millis) / beatMillis % Integer.MAX_VALUE);
    }

    /** How long some beats last. */
    public int millis(int beats) {
        return beats * beatMillis;
    }

    /** How far an animation that was timed for {@link #LIVELY} gets in a span of time. */
    public long paced(long millis) {
        return millis * LIVELY.beatMillis / beatMillis;
    }
}
