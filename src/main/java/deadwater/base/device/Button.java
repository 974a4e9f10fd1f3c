package deadwater.base.device;

/** The seven buttons. A set of them is an {@code int} of their {@link #bit}s. */
public enum Button {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    MENU;

    public static final int COUNT = 7;

    // values() copies its array on every call.
    private static final Button[] ALL = values();

    public static Button of(int ordinal) {
        return ALL[ordinal];
    }

    public int bit() {
        return 1 << ordinal();
    }

    public boolean isDirection() {
        return compareTo(RIGHT) <= 0;
    }

    public boolean isIn(int set) {
        return (set & bit()) != 0;
    }
}
