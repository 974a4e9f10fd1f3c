package deadwater.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Files that a release wrote. */
public final class Released {
    private Released() {}

    /** Fills a folder as 7af81f8 left one: a save, own levels, a pack and drafts. */
    public static void copyDataFolder(Path to) throws IOException {
        copy("folder-of-7af81f8", to);
        // A draft names its file by the whole path.
        Path drafts = to.resolve("deadwater.draft");
        Files.writeString(
                drafts,
                Files.readString(drafts)
                        .replace("file:///var/lib/deadwater/", to.toUri().toString()));
    }

    /** Copies a folder of {@code src/test/resources/saves}. */
    public static void copy(String name, Path to) throws IOException {
        Path from = Path.of("src/test/resources/saves", name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
    }
}
