package deadwater.leds.driver;

/** The corner at which a chain of modules or LEDs starts, seen from the front. */
public enum Corner {
    BOTTOM_RIGHT,
    BOTTOM_LEFT,
    TOP_RIGHT,
    TOP_LEFT;

    public static Corner of(boolean right, boolean bottom) {
        return bottom ? (right ? BOTTOM_RIGHT : BOTTOM_LEFT) : (right ? TOP_RIGHT : TOP_LEFT);
    }

    public boolean isRight() {
        return this == BOTTOM_RIGHT || this == TOP_RIGHT;
    }

    public boolean isBottom() {
        return this == BOTTOM_RIGHT || this == BOTTOM_LEFT;
    }

    /** Where this corner is once the panel has been given a quarter turn anticlockwise. */
    public Corner turnedBack() {
        return of(isBottom(), !isRight());
    }
}
