package deadwater.base.device;

/** Everything that the game touches, real or emulated. Whoever made the parts closes them. */
public record Handheld(
        Display display, Buttons buttons, Speaker speaker, Clock clock, Power power, Watchdog watchdog) {}
