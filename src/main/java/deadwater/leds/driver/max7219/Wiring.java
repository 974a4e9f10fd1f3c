package deadwater.leds.driver.max7219;

import deadwater.base.config.ConfigValue;

/**
 * How a module's 64 LEDs are wired to its chip. Seen from the front there are two kinds of module, which mirror each
 * other, and either may be mounted in four ways.
 *
 * <p>A <em>block</em> is an 8x8 picture in a {@code long}: byte 0 is the top row and bit 0 its leftmost pixel. In
 * <em>digits</em>, byte 0 is the first digit register.
 */
public enum Wiring {
    FC16(false, false, true),
    FC16_90(true, true, true),
    FC16_180(false, true, false),
    FC16_270(true, false, false),
    PAROLA(false, false, false),
    PAROLA_90(true, true, false),
    PAROLA_180(false, true, true),
    PAROLA_270(true, false, true);

    private static final int QUARTERS = 4;

    private final boolean digitsAreColumns;
    private final boolean digitsReversed;
    private final boolean bitsReversed;

    Wiring(boolean digitsAreColumns, boolean digitsReversed, boolean bitsReversed) {
        this.digitsAreColumns = digitsAreColumns;
        this.digitsReversed = digitsReversed;
        this.bitsReversed = bitsReversed;
    }

    /** The same module after it has been turned clockwise. */
    public Wiring turned(int quarters) {
        int image = ordinal() / QUARTERS;
        return values()[image * QUARTERS + Math.floorMod(ordinal() + quarters, QUARTERS)];
    }

    /** The digit registers that show a block. */
    public long digits(long block) {
        return reverse(digitsAreColumns ? transpose(block) : block);
    }

    /** The block that these digit registers show. */
    long block(long digits) {
        return digitsAreColumns ? transpose(reverse(digits)) : reverse(digits);
    }

    /** Which bit of a block is lit by this bit of the digits. */
    int pixelOf(int led) {
        return Long.numberOfTrailingZeros(block(1L << led));
    }

    /** Its name in a config file. */
    @Override
    public String toString() {
        return ConfigValue.nameOf(name());
    }

    private long reverse(long square) {
        // Long.reverse reverses the order of the bytes as well as the bits in each, so the bytes may need turning back.
        long bits = bitsReversed ? Long.reverse(square) : square;
        return bitsReversed == digitsReversed ? bits : Long.reverseBytes(bits);
    }

    /** Swaps across the diagonal: single pixels within each 2x2, then those within each 4x4, then the 4x4s. */
    private static long transpose(long square) {
        long pairs = swap(square, 0x00AA_00AA_00AA_00AAL, 7);
        long quads = swap(pairs, 0x0000_CCCC_0000_CCCCL, 14);
        return swap(quads, 0x0000_0000_F0F0_F0F0L, 28);
    }

    private static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ (bits >>> distance)) & mask;
        return bits ^ differing ^ (differing << distance);
    }
}
