package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file or a folder that may be a level, or hold some. */
public sealed interface FileEntry {
    static OnDisk of(Path path) {
        return new OnDisk(path, UserFiles.nameOf(path), path.toString());
    }

    String name();

    /** Its whole path, as messages write it. */
    String label();

    long size() throws IOException;

    InputStream open() throws IOException;

    /** The text of a level file, or {@link BadInput} with {@code FILE: cause}. */
    default String text() {
        try {
            LevelFile.LIMIT.require(label(), size());
            try (InputStream in = open()) {
                return LevelFile.LIMIT.read(label(), in);
            }
        } catch (IOException e) {
            throw new BadInput(label() + ": " + UserFiles.whyUnreadable(e));
        }
    }

    /** Anything in the file system, which need not exist. */
    record OnDisk(Path path, String name, String label) implements FileEntry {
        /** Whether it is a folder or a zip. */
        public boolean holdsFiles() {
            return Files.isDirectory(path) || FileNames.endsWith(name, FileNames.ZIP);
        }

        @Override
        public long size() throws IOException {
            return Files.size(path);
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }
    }

    /** A file in a zip, which can be read only while it is being handed over. */
    record InZip(Zip zip, Zip.Member member, String name, String label) implements FileEntry {
        @Override
        public long size() {
            return member.size();
        }

        @Override
        public InputStream open() throws IOException {
            return zip.open(member);
        }
    }
}
