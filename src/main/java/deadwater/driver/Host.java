package deadwater.driver;

/** Whether a panel is real or emulated, which decides what {@code walls = auto} means until the owner has chosen. */
public enum Host {
    /** Real LEDs, on which dim walls may shimmer. */
    PI,
    /** The window, the terminal or a picture. */
    SCREEN,
    /** The text that the mock prints. */
    MOCK
}
