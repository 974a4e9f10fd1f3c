package deadwater.commands;

import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.commands.doctor.FolderCheck;
import deadwater.game.GameOptions;
import deadwater.game.session.Playlist;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.rules.Level;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.generate.PuzzleCode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The config keys of the game itself, checked and typed.
 *
 * @param attractAfterSeconds 0 is never
 * @param sleepAfterSeconds 0 is never
 */
record GameKeys(
        int brightness,
        int attractAfterSeconds,
        int sleepAfterSeconds,
        boolean kiosk,
        Path dataDir,
        @Nullable Path levelsDir,
        boolean sound,
        ConfigValue playlist) {

    static final ConfigKey DATA_DIR =
            ConfigKey.text("data-dir", "auto", "DIR", "The folder of the saves and of your own levels.");
    static final ConfigKey LEVELS_DIR =
            ConfigKey.text("levels-dir", "none", "DIR", "A second folder of levels and packs, which is only read.");

    static final List<ConfigKey> KEYS = Stream.concat(GameOptions.KEYS.stream(), Stream.of(DATA_DIR, LEVELS_DIR))
            .toList();

    static GameKeys read(ConfigValues values) {
        GameOptions play = GameOptions.read(values);
        return new GameKeys(
                play.brightness(),
                play.attractAfterSeconds(),
                play.sleepAfterSeconds(),
                play.kiosk(),
                DataFolder.read(values.get(DATA_DIR)),
                values.get(LEVELS_DIR).isStandard() ? null : DataFolder.read(values.get(LEVELS_DIR)),
                play.sound(),
                values.get(GameOptions.PLAYLIST));
    }

    GameOptions options(@Nullable Level level, @Nullable PuzzleCode code) {
        return new GameOptions(
                brightness, kiosk, attractAfterSeconds, sleepAfterSeconds, sound, playlistNames(), level, code);
    }

    /** Refuses a playlist with a missing world, except in a kiosk, where nobody is there to see a refusal. */
    void requirePlaylist() {
        Optional<ConfigError> fault = kiosk ? Optional.empty() : playlistFault(dataDir);
        if (fault.isPresent()) {
            throw fault.get();
        }
    }

    /** What the playlist names that neither the campaign nor this folder has. */
    Optional<ConfigError> playlistFault(Path folder) {
        List<String> missing = playlistNames().isEmpty()
                ? List.of()
                : Playlist.find(playlistNames(), userLevels(folder)).missing();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(playlist.refused(String.join(". It also ", missing)
                        + (levelsDir == null ? ". The data folder is " + folder : ". Packs go in " + levelsDir) + "."));
    }

    /** The data folder that a command means. Under sudo that is the service's, if it is installed and no other is named. */
    Path folderMeant(RaspberryPi board) {
        return FolderCheck.folderToCheck(board, dataDir, !DataFolder.isStandard(dataDir));
    }

    /** Reads the levels that people have added, with this as the data folder. */
    UserLevels userLevels(Path folder) {
        return levelsDir == null ? UserFiles.levelsIn(folder) : UserFiles.levelsIn(folder, levelsDir);
    }

    private String playlistNames() {
        return GameOptions.namesIn(playlist);
    }

    /** A setting that is allowed, but is probably a mistake. */
    Optional<String> warning() {
        return kiosk && attractAfterSeconds == 0 && sleepAfterSeconds == 0
                ? Optional.of(
                        "This kiosk will never start over for the next visitor, because attract-after and sleep-after are both 0.")
                : Optional.empty();
    }
}
