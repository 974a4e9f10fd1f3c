package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.disk.FolderStore;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The config, under the layout that calibrating by the buttons has found. The service cannot write the config file, so
 * that layout is kept in the data folder. It names the settings that it corrected, and holds only while the config still
 * has those. So whichever was changed later wins, with no need for the times of files, which mean little on a Pi.
 */
final class CalibratedConfig {
    private static final String NAME = "deadwater.panel";
    private static final String BASIS = "# It holds while the config sets these of its keys, and no others: ";
    private static final TextLimit LIMIT = new TextLimit(ConfigFile.MAX_BYTES, "64 KiB");

    private final ConfigValues values;
    private final Config written;
    private final boolean real;

    /** An emulator's layout has a name of its own, so that it never reaches the real panel, nor the other way round. */
    private final String name;

    /** Those that hold a layout for this config. The first is the one in force. */
    private final List<Store> holders = new ArrayList<>();

    /** Those that hold any layout, even one that is damaged or that a change of the config has set aside. */
    private final Set<Store> keepers = new LinkedHashSet<>();

    private Map<ConfigKey, String> layout = Map.of();
    private Config inForce;
    private @Nullable String warning;

    /** @throws BadInput if the config cannot be used. A kept layout that cannot is only a {@link #warning}. */
    CalibratedConfig(ConfigValues values) {
        this.values = values;
        written = Config.of(values);
        inForce = written;
        real = written.display().isPiHere();
        name = real ? NAME : NAME + ".emulated";
        Set<Path> folders = new LinkedHashSet<>(List.of(written.game().dataDir()));
        if (real) {
            // A command that is typed with sudo drives the same panel as the service.
            folders.add(DataFolder.ofKiosk(written.game().dataDir()));
        }
        for (Path folder : folders) {
            recall(new FolderStore(folder));
        }
    }

    /** What the file and the flags say. */
    Config written() {
        return written;
    }

    Config inForce() {
        return inForce;
    }

    /** Whether the panel is real and not emulated. */
    boolean isReal() {
        return real;
    }

    /** Where the layout in force is kept and what it is, or why a kept one is not in force. */
    Optional<String> calibration() {
        return holders.isEmpty()
                ? keepers.stream()
                        .findFirst()
                        .map(
                                store -> "the layout in " + store.describe(name)
                                        + " is not used, because the config's chip or layout has changed since it was calibrated")
                : Optional.of("the layout was calibrated by the buttons, and is kept in "
                        + holders.get(0).describe(name) + ": " + String.join("; ", lines()));
    }

    Optional<String> warning() {
        return Optional.ofNullable(warning);
    }

    /**
     * Puts a layout in force, and then keeps it for later starts.
     *
     * @throws BadInput if the rest of the config does not allow it, and then nothing has changed
     */
    void keep(Map<ConfigKey, String> found) throws IOException {
        inForce = with(found);
        layout = found;
        Store store = new FolderStore(written.game().dataDir());
        store.write(
                name,
                "# The layout that was found by the buttons. Delete this file to go back to the config's.\n"
                        + String.join("\n", lines()) + "\n" + basis(found) + "\n");
        keepers.add(store);
        holders.add(0, store);
    }

    /** Goes back to the config's own layout, now and at later starts. */
    void forget() throws IOException {
        inForce = written;
        holders.clear();
        for (Store store : keepers) {
            store.delete(name);
        }
        keepers.clear();
    }

    private void recall(Store store) {
        try {
            String text = store.read(name, LIMIT);
            if (text == null) {
                return;
            }
            keepers.add(store);
            Map<ConfigKey, String> kept = parse(store.describe(name), text);
            if (text.lines().noneMatch(line -> line.startsWith(BASIS))) {
                throw new BadInput(store.describe(name) + " is cut short; calibrate again");
            }

            if (text.lines().anyMatch(basis(kept)::equals)) {
                if (holders.isEmpty()) {
                    inForce = with(kept);
                    layout = kept;
                }
                holders.add(store);
            }
        } catch (IOException | BadInput unusable) {
            keepers.add(store);
            warning = "The layout that was calibrated by the buttons is not used: " + unusable.getMessage();
        }
    }

    private static Map<ConfigKey, String> parse(String path, String text) {
        ConfigValues kept = new ConfigFile(Path.of(path), text).values(Chips.KEYS);
        Map<ConfigKey, String> layout = new LinkedHashMap<>();
        for (ConfigKey key : Chips.KEYS) {
            if (kept.isGiven(key)) {
                layout.put(key, kept.get(key).text());
            }
        }
        return layout;
    }

    /** A key that is set to its default counts, so that writing any of them into the config file takes effect. */
    private String basis(Map<ConfigKey, String> found) {
        StringJoiner basis = new StringJoiner("; ", BASIS, "");
        basis.add(Chips.CHIP + " = " + values.get(Chips.CHIP).lowerCase());
        if (values.isGiven(CardSettings.BUILD)) {
            basis.add(
                    CardSettings.BUILD + " = " + values.get(CardSettings.BUILD).lowerCase());
        }
        for (ConfigKey key : Chips.KEYS) {
            if (found.containsKey(key) && values.isGiven(key)) {
                basis.add(key + " = " + values.get(key).lowerCase());
            }
        }
        return basis.toString();
    }

    private Config with(Map<ConfigKey, String> found) {
        ConfigValues merged = new ConfigValues();
        for (ConfigKey key : Config.KEYS) {
            if (found.containsKey(key)) {
                merged.put(new ConfigValue(key, found.get(key), name + ": " + key));
            } else if (values.isGiven(key)) {
                merged.put(values.get(key));
            }
        }
        return Config.of(merged);
    }

    private List<String> lines() {
        return layout.entrySet().stream()
                .map(line -> line.getKey() + " = " + line.getValue())
                .toList();
    }
}
