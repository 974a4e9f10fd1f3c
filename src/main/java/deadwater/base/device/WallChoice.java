package deadwater.base.device;

/** Whether the owner may choose between dim and plain walls on a display, by {@link Display#dimWalls}. */
public enum WallChoice {
    /** The panel can show walls in only one way, or the config file has settled it. */
    NONE,
    /** The choice is among the settings. */
    IN_MENU,
    /**
     * The same, and it is offered once at the first start: dim walls may shimmer on real LEDs, and only a person can
     * see that.
     */
    AT_FIRST_START
}
