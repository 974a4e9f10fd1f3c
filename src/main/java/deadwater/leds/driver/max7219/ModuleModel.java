package deadwater.leds.driver.max7219;

import java.util.Random;

/** One MAX7219 in software: a 16-bit shift register, and the registers that it is latched into. */
final class ModuleModel {
    /** The segments of the chip's own font, 0 to 9, minus, E, H, L, P and blank. */
    private static final int[] CODE_B = {
        0x7E, 0x30, 0x6D, 0x79, 0x33, 0x5B, 0x5F, 0x70, 0x7F, 0x7B, 0x01, 0x4F, 0x37, 0x0E, 0x67, 0x00
    };

    private static final int DECIMAL_POINT = 0x80;
    private static final int NIBBLE = 0x0F;
    private static final int BYTE = 0xFF;

    private final int[] registers = new int[NIBBLE + 1];
    private int address;
    private int data;

    /** Real chips wake in any state after a brown-out, whatever the datasheet promises. */
    ModuleModel(Random noise) {
        for (int register = 0; register < registers.length; register++) {
            registers[register] = noise.nextInt(BYTE + 1);
        }
        address = noise.nextInt(BYTE + 1);
        data = noise.nextInt(BYTE + 1);
    }

    /** Takes a byte at DIN, and returns the one that it pushes out at DOUT. */
    int shift(int in) {
        int out = address;
        address = data;
        data = in & BYTE;
        return out;
    }

    void latch() {
        registers[address & NIBBLE] = data;
    }

    /** The lit LEDs, a byte for each digit. */
    long litDigits() {
        if (isOn(Register.DISPLAY_TEST)) {
            return -1L;
        }
        if (!isOn(Register.RUNNING)) {
            return 0;
        }
        long digits = 0;
        for (int digit = 0; digit <= registers[Register.SCAN_LIMIT] % Register.DIGITS; digit++) {
            digits |= (long) segments(digit) << (digit * Byte.SIZE);
        }
        return digits;
    }

    int intensity() {
        return isOn(Register.DISPLAY_TEST) ? NIBBLE : registers[Register.INTENSITY] & NIBBLE;
    }

    private int segments(int digit) {
        int value = registers[Register.FIRST_DIGIT + digit];
        boolean decoded = (registers[Register.DECODE] >> digit & 1) != 0;
        return decoded ? (value & DECIMAL_POINT) | CODE_B[value & NIBBLE] : value;
    }

    private boolean isOn(int register) {
        return (registers[register] & 1) != 0;
    }
}
