package deadwater.commands;

import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.commands.doctor.FolderCheck;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.pi.RaspberryPi;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** Finds the folder of the saves. */
final class DataFolder {
    // What Java gives as the home of a user whom it cannot find.
    private static final String NO_HOME = "?";
    private static final Path OF_SERVICE = Path.of(FolderCheck.SERVICE_FOLDER);

    private DataFolder() {}

    static Path read(ConfigValue setting) {
        String home = home(System.getProperty("user.home"), System.getenv());
        String value = setting.text();
        if (value.isEmpty()) {
            throw setting.mustBe("a folder, or " + setting.key().standard());
        }
        try {
            Path folder = setting.isStandard()
                    ? standard(System.getProperty("os.name"), home, System.getenv())
                    : value.equals("~") || value.startsWith("~/") ? Path.of(home, value.substring(1)) : Path.of(value);
            if (home.equals(NO_HOME) && folder.startsWith(NO_HOME)) {
                throw setting.refused(
                        "needs a home folder, and this user has none; set HOME, or name a folder with --data-dir");
            }
            return folder;
        } catch (InvalidPathException e) {
            UserFiles.requireSpellable(e.getInput());
            throw setting.refused("is not a possible folder: " + e.getReason());
        }
    }

    /** Java looks only in the list of users, where the user of a container often has no line. */
    static String home(String byJava, Map<String, String> environment) {
        String variable = environment.getOrDefault("HOME", "");
        return byJava.equals(NO_HOME) && !variable.isEmpty() ? variable : byJava;
    }

    /** The folder that a kiosk on this machine uses. With no other named, that is the service's, if it is installed. */
    static Path ofKiosk(Path configured) {
        return isStandard(configured) && Files.isDirectory(OF_SERVICE) ? OF_SERVICE : configured;
    }

    /**
     * The folder for what is found out about the real panel and the pads. A game that is started with sudo uses the
     * service's, since the two share the hardware.
     */
    static Path ofHardware(RaspberryPi board, Path configured) {
        return FolderCheck.folderToCheck(board, configured, !isStandard(configured));
    }

    static boolean isStandard(Path folder) {
        return folder.equals(Config.of(new ConfigValues()).game().dataDir());
    }

    /** The one that systemd made for the service, or else where this platform keeps a program's data. */
    static Path standard(String system, String home, Map<String, String> environment) {
        String state = environment.getOrDefault("STATE_DIRECTORY", "");
        if (!state.isEmpty()) {
            return Path.of(state);
        }
        if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", home), "Deadwater");
        }
        if (system.startsWith("Mac")) {
            return Path.of(home, "Library", "Application Support", "Deadwater");
        }
        String data = environment.getOrDefault("XDG_DATA_HOME", "");
        return data.startsWith("/") ? Path.of(data, "deadwater") : Path.of(home, ".local", "share", "deadwater");
    }
}
