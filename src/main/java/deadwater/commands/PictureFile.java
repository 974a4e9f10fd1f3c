package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.FileNames;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a picture of a level where the user has asked for it. */
final class PictureFile {
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private PictureFile() {}

    /**
     * @param suffix what the name of a file in this format ends in, such as {@code .gif}
     * @throws BadInput if the file is a level, or cannot be written
     */
    static void write(Path file, String suffix, Path levelFile, PrintWriter warnings, Contents contents) {
        String name = UserFiles.nameOf(file);
        String format = suffix.substring(1).toUpperCase(Locale.ROOT);
        try {
            if (FileNames.endsWith(name, FileNames.LEVEL)
                    || (Files.exists(file) && Files.isSameFile(levelFile, file))) {
                throw new BadInput(
                        file + ": the picture would take the place of a level; give it a name ending in " + suffix);
            }
            if (name.contains(".") && !FileNames.endsWith(name, suffix)) {
                warnings.println(UserText.printable(
                        "warning: " + file + " will be a " + format + ", but its name does not end in " + suffix));
            }
            // Unlike those of Files, this class's failures give the reason along with the name.
            try (OutputStream out = new BufferedOutputStream(new FileOutputStream(file.toFile()))) {
                contents.writeTo(out);
            }
        } catch (IOException e) {
            throw new BadInput("cannot write the " + format + ": " + e.getMessage());
        }
    }
}
