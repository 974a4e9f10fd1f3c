package deadwater.leds.driver;

/**
 * The highest load of the last second or two. A driver sets its brightness by this and not by the present picture, or a
 * blinking sprite would make the whole panel pulse. Not thread-safe; nothing here allocates.
 */
public final class RecentPeak {
    private static final int SPAN_MILLIS = 1000;

    private int inLastSpan;
    private int inThisSpan;
    private long spanEnds;

    /** Notes the present load, and returns the peak. */
    public int with(int load, long nowMillis) {
        if (nowMillis >= spanEnds) {
            inLastSpan = inThisSpan;
            inThisSpan = 0;
            spanEnds = nowMillis + SPAN_MILLIS;
        }
        inThisSpan = Math.max(inThisSpan, load);
        return Math.max(inLastSpan, inThisSpan);
    }
}
