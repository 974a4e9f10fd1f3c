package deadwater.hosts.disk;

import deadwater.base.store.FileEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Anything in the file system, which need not exist. */
public record DiskEntry(Path path, String name, String label) implements FileEntry {
    public DiskEntry(Path path) {
        this(path, UserFiles.nameOf(path), path.toString());
    }

    @Override
    public boolean isFolder() {
        return Files.isDirectory(path);
    }

    @Override
    public boolean isFile() {
        return Files.isRegularFile(path);
    }

    @Override
    public long size() throws IOException {
        return Files.size(path);
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }

    @Override
    public List<FileEntry> list(int limit) throws IOException {
        try (Stream<Path> paths = Files.list(path)) {
            return paths.limit(limit).map(this::child).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private FileEntry child(Path child) {
        String childName = UserFiles.nameOf(child);
        return new DiskEntry(child, childName, label + (label.endsWith("/") ? "" : "/") + childName);
    }

    @Override
    public String whyUnreadable(IOException failure) {
        return UserFiles.whyUnreadable(failure);
    }
}
