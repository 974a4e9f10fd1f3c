package deadwater.game;

import deadwater.base.UserText;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Display;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the config, the command line or the page's address tell the game.
 *
 * @param brightness used until the player picks another
 * @param attractAfterSeconds since the last press; 0 for never
 * @param sleepAfterSeconds since the last press; 0 for never
 * @param sound false keeps the game silent, whatever the player chooses
 * @param playlist the names of the only worlds to offer; empty for everything
 * @param exhibit a kiosk's own title, or empty
 * @param languages those that the config names; empty to follow the system
 * @param level a level to start in, leaving the saved game alone
 * @param code the same, by its code
 */
public record GameOptions(
        int brightness,
        boolean kiosk,
        int attractAfterSeconds,
        int sleepAfterSeconds,

        boolean sound,
        String playlist,
        String exhibit,
        List<String> languages,
        @Nullable Level level,
        @Nullable PuzzleCode code) {
    private static final int WEEK_SECONDS = 7 * 24 * 60 * 60;
    private static final int USUAL_SLEEP_SECONDS = 600;
    private static final int LONGEST_TITLE = 60;

    private static final ConfigKey BRIGHTNESS =
            ConfigKey.of("brightness", "2", "0..15", "The brightness, until one is chosen in the menu.");
    private static final ConfigKey SOUND =
            ConfigKey.yesOrNo("sound", "yes", "With no, the game is silent and its menu cannot change that.");
    private static final ConfigKey ATTRACT_AFTER =
            ConfigKey.of("attract-after", "120", "SECONDS", "Idle time before the game plays itself; 0 is never.");
    private static final ConfigKey SLEEP_AFTER = ConfigKey.of(
            "sleep-after",
            "auto",
            "SECONDS",
            "Idle time before the panel sleeps; 0 is never. auto is 600, but 0 in a kiosk.");
    private static final ConfigKey KIOSK = ConfigKey.yesOrNo(
            "kiosk", "no", "For public places: each visitor starts fresh, and nobody can erase or power off.");
    public static final ConfigKey PLAYLIST = ConfigKey.text(
            "playlist", "none", "NAMES", "The only worlds or packs to offer, in order, with commas between.");

    private static final ConfigKey TITLE =
            ConfigKey.text("title", "none", "TEXT", "An exhibit's own title, for the attract loop and the sign.");
    public static final ConfigKey LANGUAGE = ConfigKey.of(
            "language",
            "auto",
            "NAMES",
            "en, fr, de, es or your own file's name. A kiosk may list several. auto follows the system.");

    public static final List<ConfigKey> KEYS =
            List.of(LANGUAGE, BRIGHTNESS, SOUND, ATTRACT_AFTER, SLEEP_AFTER, KIOSK, TITLE, PLAYLIST);

    public GameOptions startingIn(@Nullable Level first, @Nullable PuzzleCode firstCode) {
        return new GameOptions(
                brightness,
                kiosk,
                attractAfterSeconds,
                sleepAfterSeconds,
                sound,
                playlist,
                exhibit,
                languages,
                first,
                firstCode);
    }

    /** Throws a {@link deadwater.base.config.ConfigError} for a bad value. */
    public static GameOptions read(ConfigValues values) {
        boolean kiosk = values.get(KIOSK).yesOrNo();
        ConfigValue sleep = values.get(SLEEP_AFTER);
        // A dark exhibit looks switched off.
        int usualSleep = kiosk ? 0 : USUAL_SLEEP_SECONDS;
        return new GameOptions(
                values.get(BRIGHTNESS).number(0, Display.MAX_BRIGHTNESS),
                kiosk,
                values.get(ATTRACT_AFTER).number(0, WEEK_SECONDS),
                sleep.isStandard() ? usualSleep : sleep.number(0, WEEK_SECONDS),
                values.get(SOUND).yesOrNo(),
                namesIn(values.get(PLAYLIST)),
                titleIn(values.get(TITLE)),
                languagesIn(values.get(LANGUAGE)),
                null,
                null);
    }

    public static List<String> languagesIn(ConfigValue language) {
        return language.isStandard()
                ? List.of()
                : Stream.of(language.text().split("[,; ]", 0))
                        .filter(name -> !name.isEmpty())
                        .toList();
    }

    private static String titleIn(ConfigValue title) {
        if (title.text().codePointCount(0, title.text().length()) > LONGEST_TITLE) {
            throw title.refused("may have at most " + LONGEST_TITLE + " characters");
        }
        return title.isStandard() ? "" : UserText.printable(Normalizer.normalize(title.text(), Normalizer.Form.NFC));
    }

    private static String namesIn(ConfigValue playlist) {
        return playlist.isStandard() || playlist.text().matches("[,\\s]*")
                ? ""
                : Normalizer.normalize(playlist.text(), Normalizer.Form.NFC);
    }
}
