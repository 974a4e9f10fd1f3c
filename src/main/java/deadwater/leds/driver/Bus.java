package deadwater.leds.driver;

/**
 * The wires to a display: an SPI port in mode 0 that is only written to, and some output pins. At the far end is a real
 * chip or a {@link ChipModel}. Not thread-safe; nothing here allocates.
 */
public interface Bus {
    /** The kernel pads each transfer to 128 bytes on a Pi, and by default takes 4,096 bytes in one call. */
    int MOST_PULSES = 32;

    /**
     * Sends transfers of equal length, each within a chip-select pulse of its own, in one call to the kernel. There is
     * no gap between the bytes of a transfer.
     *
     * @param bytes the transfers, back to back from the start. The array is reused, so copy it to keep it.
     * @param length the number of bytes in each transfer
     * @param pulses the number of transfers, from 1 to {@link #MOST_PULSES}
     * @return whether they went out. Whether they arrived cannot be known, since the chips cannot be read.
     */
    boolean send(byte[] bytes, int length, int pulses);

    /** Drives one of the pins that the panel's {@link BusNeeds} name. A pin that is not wired is ignored. */
    default void set(ControlPin pin, boolean high) {}
}
