package deadwater.leds.driver.oled;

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
            add(OledCommand.NO_OP, OledCommand.NO_OP);
            add(OledCommand.OFF);
            add(OledCommand.SH1106_CONVERTER, OledCommand.CONVERTER_ON);
            send(false);
        }
    }

    /** Sets everything but the contrast, the SH1106's converter and whether the panel is on. */
    void configure() {
        boolean sh1106 = chip == Oled.SH1106;
        add(OledCommand.NO_OP, OledCommand.NO_OP);
        if (!sh1106) {
            add(OledCommand.SSD1306_STOP_SCROLLING);
            add(OledCommand.SSD1306_PUMP, OledCommand.PUMP_ON);
            add(OledCommand.SSD1306_ADDRESSING, OledCommand.BY_PAGES);
        }
        // These three depend on the glass. They are the values that luma.oled drives the common modules with.
        add(OledCommand.OSCILLATOR, sh1106 ? 0xF0 : 0x80);
        add(OledCommand.PRECHARGE, sh1106 ? 0x22 : 0xF1);
        add(OledCommand.DESELECT_LEVEL, sh1106 ? 0x20 : 0x40);
        add(OledCommand.LAST_ROW, Oled.HEIGHT - 1);
        add(OledCommand.ROW_PINS, OledCommand.ALTERNATING_ROWS);
        add(OledCommand.ROW_OFFSET, 0);
        add(OledCommand.START_LINE);
        add(OledCommand.COLUMNS_REVERSED, OledCommand.ROWS_REVERSED);
        add(OledCommand.SHOW_MEMORY, OledCommand.NORMAL);
        send(false);
    }

    void contrast(int contrast) {
        add(OledCommand.CONTRAST, contrast);
        send(false);
    }

    void switchOn() {
        add(OledCommand.ON);
        send(false);
    }

    void switchOff() {
        add(OledCommand.NO_OP, OledCommand.NO_OP);
        add(OledCommand.OFF);
        if (chip == Oled.SSD1306) {
            add(OledCommand.SSD1306_PUMP, OledCommand.PUMP_OFF);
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
        add(OledCommand.PAGE | page);
        add(OledCommand.LOW_COLUMN | (column & NIBBLE), OledCommand.HIGH_COLUMN | column >> 4);
        send(false);
        int from = page * Oled.WIDTH + first;
        length = end - first;
        System.arraycopy(pages, from, transfer, 0, length);
        System.arraycopy(pages, from, sent, from, length);
        send(true);
    }

    private void pause() {
        while (length < PAUSE_BYTES) {
            add(OledCommand.NO_OP);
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
