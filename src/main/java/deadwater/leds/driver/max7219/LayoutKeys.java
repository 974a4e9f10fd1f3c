package deadwater.leds.driver.max7219;

import static deadwater.leds.driver.PanelKeys.CHAIN;
import static deadwater.leds.driver.PanelKeys.LAYOUT;
import static deadwater.leds.driver.PanelKeys.MODULE;
import static deadwater.leds.driver.PanelKeys.SNAKE;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.max7219.Layout.Placement;
import deadwater.leds.driver.max7219.Preset.Snake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Between a {@link Layout} and the keys that describe one: panel, wiring, chain, snake, rotate and layout. */
final class LayoutKeys {
    static final ConfigKey WIRING = ConfigKey.of(
            "wiring",
            "fc16",
            "MODULE",
            "fc16, icstation, generic or parola; or fc16 or parola with -90, -180 or -270.");

    private static final int QUARTERS = 4;

    private LayoutKeys() {}

    static Layout read(ConfigValues values) {
        PanelKeys.Size size = PanelKeys.matrixSize(values, Layout.MOST_MODULES);
        int columns = size.width() / MODULE;
        int rows = size.height() / MODULE;
        Layout layout =
                values.get(LAYOUT).isStandard() ? preset(values).layout(columns, rows) : listed(values, columns, rows);
        return layout.rotated(PanelKeys.quarters(values));
    }

    /** Values for all six keys that {@link #read} turns into this layout: a preset if one fits, else a list. */
    static Map<ConfigKey, String> describe(Layout layout) {

        for (int quarters = 0; quarters < QUARTERS; quarters++) {
            Layout unturned = layout.rotated((QUARTERS - quarters) % QUARTERS);
            for (Preset preset : presets(unturned.chips().get(0).wiring())) {
                if (preset.layout(unturned.columns(), unturned.rows()).equals(unturned)) {
                    return values(unturned, preset, quarters, LAYOUT.standard());
                }
            }
        }
        String list = layout.chips().stream().map(Placement::toString).collect(Collectors.joining(" "));
        return values(layout, Preset.DEFAULT, 0, list);
    }

    private static Map<ConfigKey, String> values(Layout layout, Preset preset, int quarters, String list) {
        Map<ConfigKey, String> values = new LinkedHashMap<>();
        values.put(PanelKeys.PANEL, layout.width() + "x" + layout.height());
        values.put(WIRING, preset.wiring().toString());
        values.put(CHAIN, ConfigValue.nameOf(preset.start()));
        values.put(SNAKE, ConfigValue.nameOf(preset.snake()));
        values.put(PanelKeys.ROTATE, PanelKeys.degrees(quarters));
        values.put(LAYOUT, list);
        return values;
    }

    private static List<Preset> presets(Wiring wiring) {
        List<Preset> presets = new ArrayList<>();
        for (Snake snake : Snake.values()) {
            for (Corner start : Corner.values()) {
                presets.add(new Preset(wiring, start, snake));
            }
        }
        return presets;
    }

    private static Preset preset(ConfigValues values) {
        return new Preset(
                wiring(values.get(WIRING)),
                values.get(CHAIN).oneOf(Corner.values()),
                values.get(SNAKE).oneOf(Snake.values()));
    }

    private static Wiring wiring(ConfigValue value) {
        return switch (value.lowerCase()) {
            case "fc-16" -> Wiring.FC16;
            case "icstation" -> Wiring.FC16_180;
            case "generic" -> Wiring.FC16_270;
            default -> value.oneOf(Wiring.values());
        };
    }

    private static Layout listed(ConfigValues values, int columns, int rows) {
        ConfigValue list = values.get(LAYOUT);
        for (ConfigKey shorthand : List.of(WIRING, CHAIN, SNAKE)) {
            if (!values.get(shorthand).isStandard()) {
                throw values.get(shorthand)
                        .refused("has no effect while layout lists the modules; set layout = rows")
                        .causedBy(list);
            }
        }
        List<Placement> chips = new ArrayList<>();
        Matcher module = Pattern.compile("(\\d\\d?)\\s*,\\s*(\\d\\d?)\\s*:\\s*([\\w-]+)[\\s,]*")
                .matcher(list.text());
        while (module.lookingAt()) {
            Wiring wiring = wiring(new ConfigValue(LAYOUT, module.group(3), list.origin(), "layout wiring"));
            chips.add(new Placement(Integer.parseInt(module.group(1)), Integer.parseInt(module.group(2)), wiring));
            module.region(module.end(), list.text().length());
        }
        if (chips.isEmpty() || module.regionStart() < list.text().length()) {
            throw list.mustBe("rows, or COLUMN,ROW:WIRING for each module, such as 1,0:fc16 0,0:parola");
        }
        try {
            return new Layout(columns, rows, chips);
        } catch (IllegalArgumentException e) {
            throw list.refused(
                    "does not fit panel = " + columns * MODULE + "x" + rows * MODULE + ": " + e.getMessage());
        }
    }
}
