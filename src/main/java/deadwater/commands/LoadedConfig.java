package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValues;
import deadwater.base.store.Store;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A config with its calibration layer, which can change while the game runs. The service cannot write the config file,
 * so a layout that is found by the buttons is kept as a {@link LayoutFile} in the data folder.
 */
final class LoadedConfig {
    private final ConfigValues values;
    private final List<ConfigError> skipped;
    private final Config written;
    private final boolean real;
    private final String layoutName;
    private final Path ownFolder;
    private final Path hardwareFolder;

    /** The stores that have a layout file, whether or not it is used. */
    private final List<Store> stores = new ArrayList<>();

    private Config inForce;
    private @Nullable LayoutFile used;
    private @Nullable String warning;

    /** @throws BadInput if the config cannot be used. A layout file that cannot is only a {@link #warning}. */
    LoadedConfig(ConfigValues values, List<ConfigError> skipped, @Nullable String panelDoubt, RaspberryPi board) {
        this.values = values;
        this.skipped = List.copyOf(skipped);
        written = Config.of(values, panelDoubt);
        inForce = written;
        real = written.display().isPiHere();
        // An emulator's layout must never reach the real panel, nor the other way round.
        layoutName = real ? "deadwater.panel" : "deadwater.panel.emulated";
        ownFolder = written.game().dataDir().toAbsolutePath();
        hardwareFolder = real ? DataFolder.ofHardware(board, written.game().dataDir()) : ownFolder;
        // Releases kept the layout of a game that was started with sudo in root's own folder.
        Set<Path> folders = new LinkedHashSet<>(List.of(hardwareFolder, ownFolder));
        if (real) {
            // Any user's command drives the same panel as the service.
            folders.add(DataFolder.ofKiosk(written.game().dataDir()).toAbsolutePath());
        }
        for (Path folder : folders) {
            readLayout(new FolderStore(folder));
        }
    }

    /** The config without the calibration. */
    Config written() {
        return written;
    }

    Config inForce() {
        return inForce;
    }

    /** The bad lines of the card's file that were left out. */
    List<ConfigError> skipped() {
        return skipped;
    }

    /** Whether the panel is real and not emulated. */
    boolean isReal() {
        return real;
    }

    /** Where the layout in force is kept and what it is, or why a kept one is not in force. */
    Optional<String> calibration() {
        if (used != null) {
            return Optional.of("the layout was calibrated by the buttons, and is kept in "
                    + used.text().source() + ": " + used.summary());
        }
        return stores.isEmpty()
                ? Optional.empty()
                : Optional.of("the layout in " + stores.get(0).describe(layoutName)
                        + " is not used, because the config's chip or layout has changed since it was calibrated");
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
        Store store = new FolderStore(hardwareFolder);
        LayoutFile file = LayoutFile.of(store.describe(layoutName), found, values);
        inForce = with(file.layout());
        store.write(layoutName, file.text().text());
        stores.add(store);
        used = file;
        if (!hardwareFolder.equals(ownFolder)) {
            // It would come back into force once the service has forgotten the new one.
            new FolderStore(ownFolder).delete(layoutName);
        }
    }

    /** Goes back to the config's own layout, now and at later starts. */
    void forget() throws IOException {
        inForce = written;
        used = null;
        for (Store store : stores) {
            store.delete(layoutName);
        }
        stores.clear();
    }

    private void readLayout(Store store) {
        try {
            String text = store.read(layoutName, ConfigFile.LIMIT);
            if (text == null) {
                return;
            }
            LayoutFile file = new LayoutFile(new ConfigText(store.describe(layoutName), text));
            if (file.isFor(values) && used == null) {
                inForce = with(file.layout());
                used = file;
            }
        } catch (IOException | BadInput unusable) {
            warning = "The layout that was calibrated by the buttons is not used: " + unusable.getMessage();
        }
        stores.add(store);
    }

    private Config with(ConfigValues layout) {
        ConfigValues all = new ConfigValues();
        all.putAll(values);
        all.putAll(layout);
        for (ConfigKey key : Chips.KEYS) {
            // Such a flag was given during the calibration, which corrected it. Any other sets the whole layout aside.
            if (layout.isGiven(key)) {
                all.remove(key, ConfigLayer.FLAG);
            }
        }
        return Config.of(all, written.panelDoubt());
    }
}
