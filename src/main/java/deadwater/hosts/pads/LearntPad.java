package deadwater.hosts.pads;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.device.Button;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The controls that a lesson has found for one product. Other products keep their usual ones.
 *
 * @param id the vendor and product, such as {@code 0079:0006}
 * @param controls the {@link UsbControl} of each button that the pad has
 */
public record LearntPad(String id, Map<Button, Integer> controls) {
    public static final ConfigKey KEY =
            ConfigKey.of("pad", "auto", "CONTROLS", "A USB pad's controls, as calibrate learns them.");

    private static final String FORM = "auto, or a USB id and its controls, as in 0079:0006 up:axis1- a:key288";

    public LearntPad {
        controls = Map.copyOf(controls);
    }

    /** Reads what {@link #toString} writes. */
    public static LearntPad read(ConfigValue value) {
        String[] words = value.lowerCase()
                .replaceAll("\\s*:\\s*", ":")
                .replace(',', ' ')
                .strip()
                .split("\\s+", -1);
        if (words.length < 2 || !words[0].matches("[0-9a-f]{4}:[0-9a-f]{4}")) {
            throw value.mustBe(FORM);
        }
        Map<Button, Integer> controls = new EnumMap<>(Button.class);
        for (int word = 1; word < words.length; word++) {
            String[] parts = words[word].split(":", -1);
            OptionalInt control = parts.length == 2 ? UsbControl.named(parts[1]) : OptionalInt.empty();
            if (control.isEmpty()) {
                throw value.part(words[word]).mustBe("made of controls such as up:axis1-, down:axis1+ and a:key288");
            }
            Button button = value.part(parts[0]).oneOf(Button.values());
            if (controls.containsKey(button) || controls.containsValue(control.getAsInt())) {
                throw value.refused("names " + (controls.containsKey(button) ? parts[0] : parts[1]) + " twice");
            }
            controls.put(button, control.getAsInt());
        }
        return new LearntPad(words[0], controls);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(id);
        for (Button button : Button.values()) {
            Integer control = controls.get(button);
            if (control != null) {
                text.append(" " + ConfigValue.nameOf(button) + ":" + UsbControl.name(control));
            }
        }
        return text.toString();
    }
}
