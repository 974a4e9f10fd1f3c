package deadwater.leds.driver.oled;

import java.util.Random;

/** The display memory of an {@link OledModel}, and the address at which the next byte of a picture is stored. */
final class OledMemory {
    private static final int NIBBLE = 0x0F;

    private final int columns;
    private final byte[] bytes;
    private int column;
    private int page;
    private boolean byPages = true;

    // The SSD1306's window, which it fills row by row when it does not address by pages.
    private int firstColumn;
    private int lastColumn;
    private int firstPage;
    private int lastPage;

    OledMemory(Oled chip, Random noise) {
        columns = chip.memoryColumns();
        bytes = new byte[columns * Oled.PAGES];
        noise.nextBytes(bytes);
        resetAddressing();
    }

    void resetAddressing() {
        byPages = true;
        limitColumns(0, columns - 1);
        limitPages(0, Oled.PAGES - 1);
    }

    void addressByPages(boolean wanted) {
        byPages = wanted;
    }

    void limitColumns(int first, int last) {
        firstColumn = first;
        lastColumn = last;
        column = first;
    }

    void limitPages(int first, int last) {
        firstPage = first % Oled.PAGES;
        lastPage = last % Oled.PAGES;
        page = firstPage;
    }

    /** Obeys a command that sets the page or half of the column, and ignores any other. */
    void moveBy(int command) {
        int value = command & NIBBLE;
        switch (command - value) {
            case OledCommand.LOW_COLUMN -> column = (column & ~NIBBLE) | value;
            case OledCommand.HIGH_COLUMN -> column = (column & NIBBLE) | value << 4;
            case OledCommand.PAGE -> page = value % Oled.PAGES;
            default -> {}
        }
    }

    void write(byte value) {
        if (column < columns) {
            bytes[page * columns + column] = value;
        }
        if (byPages || column != lastColumn) {
            column++;
        } else {
            column = firstColumn;
            page = page == lastPage ? firstPage : (page + 1) % Oled.PAGES;
        }
    }

    byte read(int atPage, int atColumn) {
        return bytes[atPage * columns + atColumn];
    }

    boolean isSet(int atColumn, int row) {
        return (read(row / Byte.SIZE, atColumn) >> row % Byte.SIZE & 1) != 0;
    }
}
