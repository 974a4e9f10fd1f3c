package deadwater.commands;

import static java.nio.charset.StandardCharsets.US_ASCII;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.jobs.Log;
import deadwater.game.GameOptions;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of Deadwater's own card: a build's, then the owner's, then what the card itself decides. */
final class CardSettings {
    static final ConfigKey BUILD = ConfigKey.of("build", "none", "NAME", "What has been built.");

    private static final int MOST_MISTAKES = 20;

    /**
     * What is left when the mistaken lines are passed over.
     *
     * @param notice for the LEDs; empty if there was no mistake
     */
    record Usable(CalibratedConfig config, GameOptions options, String notice) {}

    private final SdCard card;
    private final Path path;

    CardSettings(SdCard card) {
        this.card = card;
        path = card.settings();
    }

    /** What the game would play with, on a card whose mistakes it can pass over. */
    static Optional<Config> withoutMistakes() {
        try {
            return Optional.ofNullable(SdCard.local()).map(card -> new CardSettings(card).inForce(List.of()));
        } catch (BadInput beyondForgiving) {
            return Optional.empty();
        }
    }

    /** What {@link #forgiving} leaves, with nothing logged. */
    Config inForce(List<ConfigValue> flags) {
        return forgiving(flags, mistake -> {}).config().inForce();
    }

    /** Throws a {@link BadInput} at the first mistake. */
    ConfigValues values() {
        ConfigFile file = read();
        ConfigValues values = values(file);
        try {
            Config.of(values);
        } catch (BadInput mistake) {
            throw inOwnersTerms(mistake, file);
        }
        return values;
    }

    /**
     * Logs each mistake and goes on without its line, since there may be nothing but the panel to tell the owner with.
     *
     * @throws BadInput if the kind of panel is in doubt, for one chip's commands would turn another full white
     */
    Usable forgiving(List<ConfigValue> flags, Log log) {
        List<String> places = new ArrayList<>();
        ConfigFile file = readAnyhow(places, log);
        while (true) {
            try {
                ConfigValues values = values(file);
                flags.forEach(values::put);
                CalibratedConfig config = new CalibratedConfig(values);
                GameOptions options = config.inForce().game().options(null, null);

                return new Usable(config, options, places.isEmpty() ? "" : "CONF " + places.get(0));
            } catch (BadInput found) {
                BadInput mistake = inOwnersTerms(found, file);
                int line = file.lineNamedIn(mistake);
                if (line == 0 || mayNameThePanel(file.assignment(line)) || places.size() == MOST_MISTAKES) {
                    throw mistake;
                }
                log.warn(String.valueOf(mistake.getMessage()).replaceFirst("\\.$", "") + ". The line is passed over.");
                places.add("LINE " + line);
                file = file.without(line);
            }
        }
    }

    /** A clash may be noticed at a line of the build's file, which the owner can neither see nor change. */
    private BadInput inOwnersTerms(BadInput mistake, ConfigFile file) {
        String message = String.valueOf(mistake.getMessage());
        int line = message.startsWith(card.builds().toString()) ? lineThatCauses(message, file) : 0;
        return line == 0
                ? mistake
                : new BadInput(path + ":" + line + ": this line does not suit the build, whose "
                        + message.replaceAll("^.*?:\\d+: |; take it out$", "")
                        + "; take the line out, or choose another build");
    }

    /** The line without which all is well, or else one without which the message is another, or else 0. */
    private int lineThatCauses(String message, ConfigFile file) {
        int suspect = 0;
        for (int line = (int) file.text().lines().count(); line > 0; line--) {
            if (file.assignment(line).matches("(?i)(?!build\\b).+")) {
                try {
                    Config.of(values(file.without(line)));
                    return line;
                } catch (BadInput left) {
                    suspect = message.equals(left.getMessage()) ? suspect : line;
                }
            }
        }
        return suspect;
    }

    private ConfigFile read() {
        if (Files.notExists(path)) {
            throw noBuild("is missing. Make a text file of that name with");
        }
        return ConfigFile.read(path);
    }

    private BadInput noBuild(String cause) {
        return new BadInput(path + " " + cause + " the line build = NAME, where NAME is one of "
                + String.join(", ", card.buildFiles().keySet()));
    }

    /** Keys are plain ASCII, so a file in the wrong encoding still tells which panel can show the notice. */
    private ConfigFile readAnyhow(List<String> places, Log log) {
        try {
            return read();
        } catch (BadInput unreadable) {
            try (InputStream in = Files.newInputStream(path)) {
                String ascii = new String(in.readNBytes(ConfigFile.MAX_BYTES), US_ASCII).replaceAll("[\0\uFFFD]", "");
                log.warn(String.valueOf(unreadable.getMessage()));
                places.add("TEXT");
                return new ConfigFile(path, ascii);
            } catch (IOException e) {
                throw unreadable;
            }
        }
    }

    private ConfigValues values(ConfigFile file) {
        List<ConfigKey> keys = new ArrayList<>(Config.KEYS);
        keys.add(BUILD);
        ConfigValues owners = file.values(keys);
        if (!owners.isGiven(BUILD) && !owners.isGiven(Chips.CHIP)) {
            throw noBuild("names no build. Add");
        }
        ConfigValues values = build(owners.get(BUILD));
        for (ConfigKey key : keys) {
            if (owners.isGiven(key)) {
                values.put(owners.get(key));
            }
        }
        // The card has one place for each of these, and no console.
        values.put(ConfigValue.ofFlag(DisplayKind.KEY, "pi"));
        values.put(ConfigValue.ofFlag(GameKeys.DATA_DIR, GameKeys.DATA_DIR.standard()));
        values.put(ConfigValue.ofFlag(GameKeys.LEVELS_DIR, card.levels().toString()));
        values.put(ConfigValue.ofFlag(UsbOptions.KEYBOARD, "game"));
        return values;
    }

    private ConfigValues build(ConfigValue name) {
        if (name.isStandard()) {
            return new ConfigValues();
        }
        Map<String, Path> builds = card.buildFiles();
        Path file = builds.get(name.lowerCase().replaceAll("[\\s_\\p{Pd}]+", "-"));
        if (file == null) {
            throw name.mustBe("one of " + String.join(", ", builds.keySet()));
        }
        return ConfigFile.read(file).values(Config.KEYS);
    }

    private static boolean mayNameThePanel(String assignment) {
        return assignment.matches("(?i)\\W*(build|chip)\\b.*|(?!\\W*playlist\\b).*(ws2|2812).*");
    }
}
