package deadwater.leds.driver.oled;

import static deadwater.leds.driver.oled.Oled.HEIGHT;
import static deadwater.leds.driver.oled.Oled.WIDTH;
import static deadwater.leds.driver.oled.OledCommand.ALL_LIT;
import static deadwater.leds.driver.oled.OledCommand.ALTERNATING_ROWS;
import static deadwater.leds.driver.oled.OledCommand.BY_PAGES;
import static deadwater.leds.driver.oled.OledCommand.COLUMNS_FORWARD;
import static deadwater.leds.driver.oled.OledCommand.COLUMNS_REVERSED;
import static deadwater.leds.driver.oled.OledCommand.CONTRAST;
import static deadwater.leds.driver.oled.OledCommand.CONVERTER_ON;
import static deadwater.leds.driver.oled.OledCommand.DESELECT_LEVEL;
import static deadwater.leds.driver.oled.OledCommand.INVERSE;
import static deadwater.leds.driver.oled.OledCommand.LAST_ROW;
import static deadwater.leds.driver.oled.OledCommand.NORMAL;
import static deadwater.leds.driver.oled.OledCommand.OFF;
import static deadwater.leds.driver.oled.OledCommand.ON;
import static deadwater.leds.driver.oled.OledCommand.OSCILLATOR;
import static deadwater.leds.driver.oled.OledCommand.PRECHARGE;
import static deadwater.leds.driver.oled.OledCommand.PUMP_ON;
import static deadwater.leds.driver.oled.OledCommand.ROWS_FORWARD;
import static deadwater.leds.driver.oled.OledCommand.ROWS_REVERSED;
import static deadwater.leds.driver.oled.OledCommand.ROW_OFFSET;
import static deadwater.leds.driver.oled.OledCommand.ROW_PINS;
import static deadwater.leds.driver.oled.OledCommand.SH1106_CONVERTER;
import static deadwater.leds.driver.oled.OledCommand.SHOW_MEMORY;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_ADDRESSING;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_COLUMN_RANGE;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_PAGE_RANGE;
import static deadwater.leds.driver.oled.OledCommand.SSD1306_PUMP;
import static deadwater.leds.driver.oled.OledCommand.START_LINE;

import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.oled.OledPanel.Rotation;
import java.util.Arrays;
import java.util.Random;

/**
 * An SH1106 or SSD1306 and its glass, in software. The glass is wired as on the common modules, where the picture is
 * upright when both the columns and the rows are reversed. Scrolling and the analogue settings are not modelled.
 */
final class OledModel implements ChipModel {
    private static final int BYTE = 0xFF;

    private final Oled chip;
    private final Rotation rotation;
    private final OledMemory memory;
    private final Light light;

    /** The value last given to each command that takes one. A command with two forms counts as the lower one. */
    private final int[] settings = new int[BYTE + 1];

    private int command;
    private int valuesToCome;
    private boolean inReset;
    private boolean isData;
    private boolean stale = true;

    /** @param seed picks the memory and the settings that the controller wakes with, until it is reset */
    OledModel(Oled chip, Rotation rotation, long seed) {
        this.chip = chip;
        this.rotation = rotation;
        Random noise = new Random(seed);
        memory = new OledMemory(chip, noise);
        light = new Light(Light.Emitter.OLED_PIXEL, rotation.width(), rotation.height());
        for (int setting = 0; setting < settings.length; setting++) {
            settings[setting] = noise.nextInt(2);
        }
    }

    @Override
    public void set(ControlPin pin, boolean high) {
        if (pin == ControlPin.DATA_COMMAND) {
            isData = high;
        } else {
            inReset = !high;
            if (inReset) {
                reset();
            }
        }
    }

    @Override
    public boolean send(byte[] bytes, int length, int pulses) {
        for (int i = 0; i < length * pulses && !inReset; i++) {
            if (isData) {
                memory.write(bytes[i]);
            } else if (valuesToCome > 0) {
                takeValue(bytes[i] & BYTE);
            } else {
                takeCommand(bytes[i] & BYTE);
            }
        }
        stale = true;
        return true;
    }

    @Override
    public Light light() {
        if (stale) {
            boolean showing = isShowing();
            for (int row = 0; row < HEIGHT; row++) {
                for (int column = 0; column < WIDTH; column++) {
                    int level = showing && isLit(column, row) ? Light.FULL : 0;
                    light.set(rotation.x(column, row), rotation.y(column, row), level, level, level);
                }
            }
            light.brightness(contrast() / OledDriver.CONTRAST_PER_LEVEL);
            stale = false;
        }
        return light;
    }

    OledMemory memory() {
        return memory;
    }

    int contrast() {
        return settings[CONTRAST];
    }

    /** A reset leaves the memory as it is. */
    private void reset() {
        Arrays.fill(settings, 0);
        settings[CONTRAST] = 0x7F;
        settings[LAST_ROW] = HEIGHT - 1;
        settings[ROW_PINS] = ALTERNATING_ROWS;
        settings[SH1106_CONVERTER] = CONVERTER_ON;
        valuesToCome = 0;
        memory.resetAddressing();
        stale = true;
    }

    private void takeCommand(int next) {
        command = next;
        valuesToCome = valuesOf(next);
        if (valuesToCome > 0) {
            return;
        }
        switch (next) {
            case COLUMNS_FORWARD, COLUMNS_REVERSED, SHOW_MEMORY, ALL_LIT, NORMAL, INVERSE, OFF, ON ->
                settings[next & ~1] = next & 1;
            case ROWS_FORWARD, ROWS_REVERSED -> settings[ROWS_FORWARD] = next == ROWS_REVERSED ? 1 : 0;
            default -> {
                if (next >= START_LINE && next < START_LINE + HEIGHT) {
                    settings[START_LINE] = next - START_LINE;
                } else {
                    memory.moveBy(next);
                }
            }
        }
    }

    private int valuesOf(int next) {
        return switch (next) {
            case CONTRAST, LAST_ROW, ROW_OFFSET, OSCILLATOR, PRECHARGE, ROW_PINS, DESELECT_LEVEL -> 1;
            case SH1106_CONVERTER -> chip == Oled.SH1106 ? 1 : 0;
            case SSD1306_PUMP, SSD1306_ADDRESSING -> chip == Oled.SSD1306 ? 1 : 0;
            case SSD1306_COLUMN_RANGE, SSD1306_PAGE_RANGE -> chip == Oled.SSD1306 ? 2 : 0;
            default -> 0;
        };
    }

    private void takeValue(int value) {
        valuesToCome--;
        if (command == SH1106_CONVERTER && (isSet(ON) || (value | 1) != CONVERTER_ON)) {
            // This command has only two values, and is taken only while the panel is off.
            return;
        }
        int previous = settings[command];
        settings[command] = value;
        if (command == SSD1306_ADDRESSING) {
            memory.addressByPages(value == BY_PAGES);
        } else if (command == SSD1306_COLUMN_RANGE && valuesToCome == 0) {
            memory.limitColumns(previous, value);
        } else if (command == SSD1306_PAGE_RANGE && valuesToCome == 0) {
            memory.limitPages(previous, value);
        }
    }

    /** With the rows set up for other glass, a real panel shows a scramble. The model shows nothing. */
    private boolean isShowing() {
        boolean powered =
                chip == Oled.SH1106 ? settings[SH1106_CONVERTER] == CONVERTER_ON : settings[SSD1306_PUMP] == PUMP_ON;
        return powered && isSet(ON) && settings[LAST_ROW] == HEIGHT - 1 && settings[ROW_PINS] == ALTERNATING_ROWS;
    }

    private boolean isLit(int column, int row) {
        int memoryColumn = chip.firstColumn() + (isSet(COLUMNS_REVERSED) ? column : WIDTH - 1 - column);
        int scanned = settings[ROWS_FORWARD] == 1 ? row : HEIGHT - 1 - row;
        int memoryRow = (scanned + settings[START_LINE] + settings[ROW_OFFSET]) % HEIGHT;
        return isSet(ALL_LIT) || memory.isSet(memoryColumn, memoryRow) != isSet(INVERSE);
    }

    /** Whether the higher of a command's two forms was the last one given. */
    private boolean isSet(int higherForm) {
        return settings[higherForm & ~1] == 1;
    }
}
