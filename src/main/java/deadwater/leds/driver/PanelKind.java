package deadwater.leds.driver;

/** Whether a panel is real or emulated, which decides what {@code walls = auto} means until the owner has chosen. */
public enum PanelKind {
    /** Real LEDs. Walls are dim, but may shimmer, so the first start shows the owner both ways. */
    PI,
    /** The window, the terminal or a picture. Walls are dim. */
    SCREEN,
    /** The text that the mock prints. Walls are plain, because that text has only lit and dark. */
    MOCK
}
