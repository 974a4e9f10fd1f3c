package deadwater.leds.driver.max7219;

import deadwater.leds.driver.Bus;
import java.util.Arrays;

/**
 * Gathers register values into transfers, sends them in one call, and remembers which digits each chip was last given.
 * A transfer holds one word for every chip of the chain. Not thread-safe; nothing here allocates.
 */
final class Encoder {
    /** The longest message is the start: eight rows and six other registers. */
    private static final int MAX_TRANSFERS = Register.DIGITS + 6;

    private final Bus bus;
    private final long[] sent;
    private final byte[] message;
    private int transfers;

    Encoder(Layout layout, Bus bus) {
        this.bus = bus;
        sent = new long[layout.chips().size()];
        message = new byte[longestSend(layout)];
    }

    static int longestSend(Layout layout) {
        return MAX_TRANSFERS * layout.chips().size() * Register.WORD_BYTES;
    }

    /**
     * Each chip takes its own register address from a transfer, so rows that changed at different heights on different
     * chips travel together.
     *
     * @param digits for each chip, a byte for each of its digit registers
     */
    void addChangedRows(long[] digits) {
        int first = transfers;
        for (int chip = 0; chip < sent.length; chip++) {
            int transfer = first;
            for (long changed = digits[chip] ^ sent[chip]; changed != 0; transfer++) {
                int digit = Long.numberOfTrailingZeros(changed) / Byte.SIZE;
                put(transfer, chip, Register.FIRST_DIGIT + digit, (int) (digits[chip] >>> (digit * Byte.SIZE)));
                changed &= ~(0xFFL << (digit * Byte.SIZE));
            }
            sent[chip] = digits[chip];
            transfers = Math.max(transfers, transfer);
        }
    }

    void addAllRows(long[] digits) {
        for (int chip = 0; chip < sent.length; chip++) {
            sent[chip] = ~digits[chip];
        }
        addChangedRows(digits);
    }

    void addToAll(int register, int value) {
        for (int chip = 0; chip < sent.length; chip++) {
            put(transfers, chip, register, value);
        }
        transfers++;
    }

    /** Sends what has been added, if anything, and returns false if that failed. */
    boolean send() {
        if (transfers == 0) {
            return true;
        }
        int length = sent.length * Register.WORD_BYTES;
        boolean succeeded = bus.send(message, length, transfers);
        // A chip with nothing to receive in a transfer of the next message then finds a no-op there.
        Arrays.fill(message, 0, length * transfers, (byte) Register.NO_OP);
        transfers = 0;
        return succeeded;
    }

    /** The first word of a transfer is shifted furthest along the chain, so chip 0 gets the last. */
    private void put(int transfer, int chip, int register, int value) {
        int at = ((transfer + 1) * sent.length - 1 - chip) * Register.WORD_BYTES;
        message[at] = (byte) register;
        message[at + 1] = (byte) value;
    }
}
