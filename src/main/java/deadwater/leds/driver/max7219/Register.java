package deadwater.leds.driver.max7219;

/** Register addresses, the first byte of a 16-bit word. */
final class Register {
    static final int NO_OP = 0x00;
    static final int FIRST_DIGIT = 0x01;
    static final int DECODE = 0x09;
    static final int INTENSITY = 0x0A;
    static final int SCAN_LIMIT = 0x0B;

    /** The datasheet calls this register "shutdown", but it is 0 that shuts the chip down. */
    static final int RUNNING = 0x0C;

    /** Lights every LED at full current, even on a chip that is shut down. */
    static final int DISPLAY_TEST = 0x0F;

    static final int DIGITS = 8;
    static final int WORD_BYTES = 2;

    private Register() {}
}
