package deadwater.base.device;

/** What a pixel means. Painters draw in inks, and each driver decides what an ink looks like on its panel. */
public enum Ink {
    DARK(false),
    WALL(true),
    /** The cells that a shark swims through. */
    ROUTE(true),
    /** The part of a route that would look like a wall if it were dim. */
    BRIGHT_ROUTE(false),
    /** What marks a board on which the player slides. */
    ICE(false),
    PLATE(false),
    GATE(false),
    PLAYER(false),
    EXIT(false),
    SHARK(false),
    ZOMBIE(false),
    /** The darker parts of a sprite, which keep its hue on a colour panel. */
    DIM_GATE(true),
    DIM_EXIT(true),
    DIM_ZOMBIE(true),
    /** The way that the player has planned, or that an enemy will take. */
    TRAIL(false),
    /** Rings and cursors, which point at something. */
    MARK(false),
    /** Words, numbers and icons. */
    TEXT(false),
    STAR(false),
    /** What only supports the picture, such as a scroll bar or an item that is not chosen. */
    FAINT(true);

    // values() copies its array on every call.
    private static final Ink[] ALL = values();

    private final boolean dim;

    Ink(boolean dim) {
        this.dim = dim;
    }

    public static Ink of(int ordinal) {
        return ALL[ordinal];
    }

    /** Whether a panel with two tones shows it in the darker one. */
    public boolean isDim() {
        return dim;
    }
}
