package deadwater.leds.driver.oled;

/** The bytes that the controllers take while DC is low. Where a command comes in two forms, bit 0 tells them apart. */
final class OledCommand {
    // These carry their value in their own low bits.
    static final int LOW_COLUMN = 0x00;
    static final int HIGH_COLUMN = 0x10;
    static final int START_LINE = 0x40;
    static final int PAGE = 0xB0;

    static final int COLUMNS_FORWARD = 0xA0;
    static final int COLUMNS_REVERSED = 0xA1;
    static final int SHOW_MEMORY = 0xA4;
    static final int ALL_LIT = 0xA5;
    static final int NORMAL = 0xA6;
    static final int INVERSE = 0xA7;
    static final int OFF = 0xAE;
    static final int ON = 0xAF;
    static final int ROWS_FORWARD = 0xC0;
    static final int ROWS_REVERSED = 0xC8;
    static final int NO_OP = 0xE3;

    // Each of these is followed by a byte that holds its value.
    static final int CONTRAST = 0x81;
    static final int LAST_ROW = 0xA8;
    static final int ROW_OFFSET = 0xD3;
    static final int OSCILLATOR = 0xD5;
    static final int PRECHARGE = 0xD9;
    static final int ROW_PINS = 0xDA;
    static final int DESELECT_LEVEL = 0xDB;

    /** The value of {@link #ROW_PINS} for glass with 64 rows, whose odd and even ones are wired from opposite sides. */
    static final int ALTERNATING_ROWS = 0x12;

    /** Switches the SH1106's converter, which makes the high voltage that the pixels need. It is on after a reset. */
    static final int SH1106_CONVERTER = 0xAD;

    static final int CONVERTER_ON = 0x8B;

    /** The SSD1306's counterpart, which is off after a reset. */
    static final int SSD1306_PUMP = 0x8D;

    static final int PUMP_OFF = 0x10;
    static final int PUMP_ON = 0x14;

    /** How the SSD1306 moves on after each byte of a picture. The SH1106 always stays in its page. */
    static final int SSD1306_ADDRESSING = 0x20;

    static final int BY_PAGES = 2;

    // Each of these is followed by a first and a last address.
    static final int SSD1306_COLUMN_RANGE = 0x21;
    static final int SSD1306_PAGE_RANGE = 0x22;

    static final int SSD1306_STOP_SCROLLING = 0x2E;

    private OledCommand() {}
}
