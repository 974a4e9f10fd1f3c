package deadwater.leds.driver.oled;

import static deadwater.leds.driver.oled.OledCommand.ALTERNATING_ROWS;
import static deadwater.leds.driver.oled.OledCommand.BY_PAGES;
import static deadwater.leds.driver.oled.OledCommand.COLUMNS_REVERSED;
import static deadwater.leds.driver.oled.OledCommand.CONTRAST;
import static deadwater.leds.driver.oled.OledCommand.CONVERTER_ON;
import static deadwater.leds.driver.oled.OledCommand.DESELECT_LEVEL;
import static deadwater.leds.driver.oled.OledCommand.HIGH_COLUMN;
import static deadwater.leds.driver.oled.OledCommand.LAST_ROW;
import static deadwater.leds.driver.oled.OledCommand.LOW_COLUMN;
import static deadwater.leds.driver.oled.OledCommand.NORMAL;
import static deadwater.leds.driver.oled.OledCommand.NO_OP;
import static deadwater.leds.driver.oled.OledCommand.OFF;
import static deadwater.leds.driver.oled.OledCommand.ON;
import static deadwater.leds.driver.oled.OledCommand.OSCILLATOR;
import static deadwater.leds.driver.oled.OledCommand.PAGE;
import static deadwater.leds.driver.oled.OledCommand.PRECHARGE;
import static deadwater.leds.driver.oled.OledCommand.PUMP_OFF;
import static deadwater.leds.driver.oled.OledCommand.PUMP_ON;
import static deadwater.leds.driver.oled.OledCommand.ROWS_REVERSED;
import static deadwater.leds.driver.oled.OledCommand.ROW_OFFSET;
import static deadwater.leds.driver.oled.OledCommand.ROW_PINS;
import static deadwater.leds.driver.oled.OledCommand.SH1106_CONVERTER;
import static deadwater.leds.driver.oled.OledCommand.SHOW_MEMORY;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_ADDRESSING;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_PUMP;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_STOP_SCROLLING;
import static deadwater.leds.driver.oled.OledCommand.START_LINE;

import deadwater.leds.driver.Bus;
import deadwater.leds.driver.ControlPin;
import java.util.Arrays;

/**
 * Turns settings and pictures into commands and data, and remembers what the controller's memory was last given. Once a
 * transfer has failed it sends nothing more until {@link #recover}. Not thread-safe; nothing here allocates.
 */
final class OledLink {
    /** Over 25 us at the fastest clock. A reset must last 10 us, and the controller then needs 3 us more. */
    private static final int PAUSE_BYTES = 32;

    private static final int NIBBLE = 0x0F;

    private final Oled chip;
    private final Bus bus;
    private final byte[] transfer = new byte[Oled.WIDTH];
    private final byte[] sent = new byte[Oled.WIDTH * Oled.PAGES];
    private int length;
    private boolean failed;

    OledLink(Oled chip, Bus bus) {
        this.chip = chip;
        this.bus = bus;
    }

    /** Commands that do nothing time the pulse. Without a reset wire, they still finish any half-received command. */
    void reset() {
        bus.set(ControlPin.RESET, false);
        pause();
        bus.set(ControlPin.RESET, true);
        pause();
    }

    /** An SH1106 takes this only while its panel is off, so it is for waking and not for a repair. */
    void startConverter() {
        if (chip == Oled.SH1106) {
            add(NO_OP, NO_OP);
            add(OFF);
            add(SH1106_CONVERTER, CONVERTER_ON);
            send(false);
        }
    }

    /** Sets everything but the contrast, the SH1106's converter and whether the panel is on. */
    void configure() {
        boolean sh1106 = chip == Oled.SH1106;
        add(NO_OP, NO_OP);
        if (!sh1106) {
            add(SSD1306_STOP_SCROLLING);
            add(SSD1306_PUMP, PUMP_ON);
            add(SSD1306_ADDRESSING, BY_PAGES);
        }
        // These three depend on the glass. They are the values that luma.oled drives the common modules with.
        add(OSCILLATOR, sh1106 ? 0xF0 : 0x80);
        add(PRECHARGE, sh1106 ? 0x22 : 0xF1);
        add(DESELECT_LEVEL, sh1106 ? 0x20 : 0x40);
        add(LAST_ROW, Oled.HEIGHT - 1);
        add(ROW_PINS, ALTERNATING_ROWS);
        add(ROW_OFFSET, 0);
        add(START_LINE);
        add(COLUMNS_REVERSED, ROWS_REVERSED);
        add(SHOW_MEMORY, NORMAL);
        send(false);
    }

    void contrast(int contrast) {
        add(CONTRAST, contrast);
        send(false);
    }

    void switchOn() {
        add(ON);
        send(false);
    }

    void switchOff() {
        add(NO_OP, NO_OP);
        add(OFF);
        if (chip == Oled.SSD1306) {
            add(SSD1306_PUMP, PUMP_OFF);
        }
        send(false);
    }

    /** @param pages the picture, as the bytes of each page in turn */
    void sendAll(byte[] pages) {
        for (int page = 0; page < Oled.PAGES; page++) {
            sendColumns(pages, page, 0, Oled.WIDTH);
        }
    }

    /** Sends each page from its first changed column to its last. */
    void sendChanges(byte[] pages) {
        for (int page = 0; page < Oled.PAGES; page++) {
            int start = page * Oled.WIDTH;
            int first = Arrays.mismatch(pages, start, start + Oled.WIDTH, sent, start, start + Oled.WIDTH);
            if (first >= 0) {
                int end = Oled.WIDTH;
                while (pages[start + end - 1] == sent[start + end - 1]) {
                    end--;
                }
                sendColumns(pages, page, first, end);
            }
        }
    }

    /** Returns whether every transfer since the last call went out, and lets sending go on. */
    boolean recover() {
        boolean allSent = !failed;
        failed = false;
        return allSent;
    }

    private void sendColumns(byte[] pages, int page, int first, int end) {
        int column = chip.firstColumn() + first;
        add(PAGE | page);
        add(LOW_COLUMN | (column & NIBBLE), HIGH_COLUMN | column >> 4);
        send(false);
        int from = page * Oled.WIDTH + first;
        length = end - first;
        System.arraycopy(pages, from, transfer, 0, length);
        System.arraycopy(pages, from, sent, from, length);
        send(true);
    }

    private void pause() {
        while (length < PAUSE_BYTES) {
            add(NO_OP);
        }
        send(false);
    }

    private void add(int first, int second) {
        add(first);
        add(second);
    }

    private void add(int command) {
        transfer[length++] = (byte) command;
    }

    private void send(boolean isData) {
        if (!failed) {
            bus.set(ControlPin.DATA_COMMAND, isData);
            failed = !bus.send(transfer, length, 1);
        }
        length = 0;
    }
}
