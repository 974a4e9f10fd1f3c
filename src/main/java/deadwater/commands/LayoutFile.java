package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.chips.Chips;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The text of a layout that was calibrated by the buttons. Its last line lists the settings that it corrected, and it
 * is used only while the config still has those. So the later change wins without file times, which mean little on a Pi.
 */
record LayoutFile(ConfigText text) {
    private static final String HEADING =
            "# The layout that was found by the buttons. Delete this file to go back to the config's.\n";
    private static final String BASIS =
            "# It is used until you change the config's build, chip or layout, which were: ";
    private static final String OLDER_BASIS = "# It holds while the config sets these of its keys, and no others: ";

    static LayoutFile of(String source, Map<ConfigKey, String> found, ConfigValues config) {
        StringBuilder lines = new StringBuilder(HEADING);
        found.forEach((key, value) -> lines.append(key + " = " + value + "\n"));
        ConfigValues layout = new LayoutFile(new ConfigText(source, lines.toString())).layout();
        return new LayoutFile(new ConfigText(source, lines + BASIS + basis(layout, config) + "\n"));
    }

    ConfigValues layout() {
        return text.read(Chips.KEYS, ConfigLayer.CALIBRATION);
    }

    /** @throws BadInput if the text is damaged */
    boolean isFor(ConfigValues config) {
        String basis = basis(layout(), config);
        for (String line : text.text().lines().toList()) {
            if (line.startsWith(BASIS) || line.startsWith(OLDER_BASIS)) {
                return line.equals(BASIS + basis) || line.equals(OLDER_BASIS + basis);
            }
        }
        throw new BadInput(text.source() + " is cut short; calibrate again");
    }

    /** The layout's lines, joined into one. */
    String summary() {
        return String.join(
                "; ", text.text().lines().filter(line -> !line.startsWith("#")).toList());
    }

    /** A key that is set to its default counts, so that writing any of them into the config file takes effect. */
    private static String basis(ConfigValues layout, ConfigValues config) {
        StringJoiner basis = new StringJoiner("; ");
        basis.add(Chips.CHIP + " = " + config.get(Chips.CHIP).lowerCase());
        if (config.isGiven(Builds.KEY)) {
            basis.add(Builds.KEY + " = " + config.get(Builds.KEY).lowerCase());
        }
        for (ConfigKey key : Chips.KEYS) {
            if (layout.isGiven(key) && config.isGiven(key)) {
                basis.add(key + " = " + config.get(key).lowerCase());
            }
        }
        return basis.toString();
    }
}
