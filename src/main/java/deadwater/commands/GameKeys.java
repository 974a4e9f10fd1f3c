package deadwater.commands;

import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.text.Languages;
import deadwater.commands.doctor.FolderCheck;
import deadwater.game.GameOptions;
import deadwater.game.session.Playlist;
import deadwater.hosts.disk.LanguageFolders;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.sdcard.SdCard;
import deadwater.rules.campaign.UserLevels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The config keys of the game itself, and the folders that it reads.
 *
 * @param cardDir the card's drive, if the config is a card's
 */
record GameKeys(
        GameOptions play,
        Path dataDir,
        @Nullable Path levelsDir,
        @Nullable Path cardDir,
        ConfigValue playlist,
        ConfigValue language) {

    static final ConfigKey DATA_DIR =
            ConfigKey.text("data-dir", "auto", "DIR", "The folder of the saves and of your own levels.");
    static final ConfigKey LEVELS_DIR =
            ConfigKey.text("levels-dir", "none", "DIR", "A second folder of levels and packs, which is only read.");

    static final List<ConfigKey> FOLDER_KEYS = List.of(DATA_DIR, LEVELS_DIR);

    static GameKeys read(ConfigValues values) {
        SdCard card = SdCard.local();
        return new GameKeys(
                GameOptions.read(values),
                DataFolder.read(values.get(DATA_DIR)),
                values.get(LEVELS_DIR).isStandard() ? null : DataFolder.read(values.get(LEVELS_DIR)),
                card == null ? null : card.folder(),
                values.get(GameOptions.PLAYLIST),
                values.get(GameOptions.LANGUAGE));
    }

    /** With the packs and languages that lie beside a config, as they do on a card that is in a computer. */
    GameKeys beside(Path config) {
        Path drive = config.toAbsolutePath().resolveSibling("");
        Path levels = drive.resolve("levels");
        boolean takesLevels = levelsDir == null && Files.isDirectory(levels);
        return new GameKeys(play, dataDir, takesLevels ? levels : levelsDir, drive, playlist, language);
    }

    boolean kiosk() {
        return play.kiosk();
    }

    /** Refuses a missing world or language, except in a kiosk, where nobody is there to see a refusal. */
    void requireWhatIsNamed() {
        Optional<ConfigError> fault = kiosk() ? Optional.empty() : missingFrom(dataDir);
        if (fault.isPresent()) {
            throw fault.get();
        }
    }

    /** A world or a language that the config names, and that neither the game nor this folder has. */
    Optional<ConfigError> missingFrom(Path folder) {
        return playlistFault(folder).or(() -> languageFault(folder));
    }

    private Optional<ConfigError> languageFault(Path folder) {
        if (play.languages().isEmpty()) {
            return Optional.empty();
        }
        Languages known = languages(folder, false);
        return play.languages().stream()
                .filter(name -> !known.has(name))
                .findFirst()
                .map(name -> language.part(name)
                        .mustBe("auto, " + String.join(", ", known.names())
                                + " or the name of a file such as languages/it.properties"));
    }

    /** @param followsSystem false if {@code auto} is English, as it is on the mock */
    Languages languages(Path folder, boolean followsSystem) {
        return new Languages(
                followsSystem ? List.of(Locale.getDefault().toLanguageTag()) : List.of(),
                ownLanguages(folder).files());
    }

    LanguageFolders ownLanguages(Path folder) {
        return LanguageFolders.under(cardDir == null ? List.of(folder) : List.of(folder, cardDir));
    }

    /** What the playlist names that neither the campaign nor this folder has. */
    private Optional<ConfigError> playlistFault(Path folder) {
        List<String> missing = play.playlist().isEmpty()
                ? List.of()
                : Playlist.find(play.playlist(), userLevels(folder)).missing();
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

    /** A setting that is allowed, but is probably a mistake. */
    Optional<String> warning() {
        return kiosk() && play.attractAfterSeconds() == 0 && play.sleepAfterSeconds() == 0
                ? Optional.of(
                        "This kiosk will never start over for the next visitor, because attract-after and sleep-after are both 0.")
                : Optional.empty();
    }
}
