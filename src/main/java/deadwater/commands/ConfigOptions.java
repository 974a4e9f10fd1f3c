package deadwater.commands;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.sdcard.SdCard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A picocli mixin: {@code --config}, and a flag for every config key. A flag wins over the file. */
final class ConfigOptions {
    private static final String STANDARD_FILE = "/etc/deadwater.conf";

    private final Map<ConfigKey, OptionSpec> flags = new HashMap<>();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "A file of key = value lines. Default: " + STANDARD_FILE + ", if there is one.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    void addFlagsTo(CommandSpec command) {
        for (ConfigKey key : Config.KEYS) {
            OptionSpec.Builder flag = OptionSpec.builder("--" + key)
                    .type(String.class)
                    .paramLabel(key.label())
                    .description(key.help() + " Default: " + key.standard() + ".");
            if (key.kind() == ConfigKey.KeyKind.YES_OR_NO) {
                flag.arity("0..1").fallbackValue("yes");
            }
            flags.put(key, flag.build());
            command.addOption(flags.get(key));
        }
    }

    /**
     * Throws {@link deadwater.base.BadInput} if the file or a flag cannot be used. On the card it passes over the same
     * mistakes as the game does, or a panel that the game has lit could not be darkened.
     */
    Config load() {
        SdCard card = SdCard.local();
        if (file == null && card != null) {
            return new CardSettings(card).inForce(flagValues());
        }
        return loadCalibrated().inForce();
    }

    CalibratedConfig loadCalibrated() {
        SdCard card = SdCard.local();
        if (file == null && card != null) {
            return withFlags(new CardSettings(card).values());
        }
        return file == null
                ? loadAllowingNewFile()
                : withFlags(ConfigFile.read(file).values(Config.KEYS));
    }

    /** What {@link #loadCalibrated} gives for these flags and no {@code --config}. */
    static CalibratedConfig loadWith(List<ConfigValue> plainFlags) {
        ConfigValues values = ConfigFile.readIfPresent(Path.of(STANDARD_FILE)).values(Config.KEYS);
        plainFlags.forEach(values::put);
        return new CalibratedConfig(values);
    }

    /** For a command that will write the file, and so may be the one to make it. */
    CalibratedConfig loadAllowingNewFile() {
        return withFlags(ConfigFile.readIfPresent(file()).values(Config.KEYS));
    }

    /** What a key's flag was given, or null if the flag was not used. */
    @Nullable
    String flag(ConfigKey key) {
        OptionSpec flag = flags.get(key);
        return flag == null ? null : flag.getValue();
    }

    /** From now on these keys come from the file, which has newer values for them. */
    void dropFlags(Set<ConfigKey> keys) {
        flags.keySet().removeAll(keys);
    }

    Path file() {
        if (file != null) {
            return file;
        }
        SdCard card = SdCard.local();
        return card == null ? Path.of(STANDARD_FILE) : card.settings();
    }

    private CalibratedConfig withFlags(ConfigValues values) {
        flagValues().forEach(values::put);
        return new CalibratedConfig(values);
    }

    private List<ConfigValue> flagValues() {
        List<ConfigValue> values = new ArrayList<>();
        for (Map.Entry<ConfigKey, OptionSpec> flag : flags.entrySet()) {
            String value = flag.getValue().getValue();
            if (value != null) {
                values.add(ConfigValue.ofFlag(flag.getKey(), value));
            }
        }
        return values;
    }
}
