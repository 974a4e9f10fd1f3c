package deadwater.commands;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.sdcard.SdCard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A picocli mixin: {@code --config}, and a flag for every config key. A flag wins over the file. */
final class ConfigOptions {
    private static final String STANDARD_FILE = "/etc/deadwater.conf";

    private final List<OptionSpec> options = new ArrayList<>();
    private final ConfigValues flags = new ConfigValues();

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
            OptionSpec option = flag.build();
            options.add(option);
            command.addOption(option);
        }
    }

    /** Sets a flag without picocli. Returns false if it is not one of these. */
    boolean set(String flag, String value) {
        if (flag.equals("--config")) {
            file = Path.of(value);
            return true;
        }
        for (ConfigKey key : Config.KEYS) {
            if (flag.equals("--" + key)) {
                flags.put(ConfigValue.ofFlag(key, value));
                return true;
            }
        }
        return false;
    }

    ConfigLoader loader() {
        return loader(false);
    }

    /** @param willWrite whether the command writes the file, and so may be the one to create it */
    ConfigLoader loader(boolean willWrite) {
        for (OptionSpec option : options) {
            String value = option.getValue();
            if (value != null) {
                set(option.longestName(), value);
            }
        }
        if (file != null) {
            return new ConfigLoader(file, willWrite, null, flags);
        }
        SdCard card = SdCard.local();
        return new ConfigLoader(card == null ? Path.of(STANDARD_FILE) : card.settings(), true, card, flags);
    }
}
