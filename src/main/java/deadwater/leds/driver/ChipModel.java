package deadwater.leds.driver;

/**
 * A panel in software, at the far end of the wires. It knows only the bytes and pins that reach it, so what it shows
 * is evidence that the driver is right. Not thread-safe; nothing here allocates.
 */
public interface ChipModel extends Bus {
    /** Lets time pass. Only a chip that is dimmed by being switched on and off needs to know. */
    default void advanceTo(long millis) {}

    /** Forgets the light given off so far, as when a camera's shutter opens. */
    default void startExposure() {}

    /**
     * The light given off since {@link #startExposure}, or at this instant if no time has passed since then. The object
     * is reused: do not change it, and copy it to keep it.
     */
    Light light();
}
