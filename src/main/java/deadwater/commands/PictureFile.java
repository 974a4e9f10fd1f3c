package deadwater.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.hosts.desktop.Stills;
import deadwater.hosts.desktop.picture.PngMarker;
import deadwater.hosts.desktop.picture.PngMarker.Purpose;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.FileNames;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes a picture where the user has asked for it. */
final class PictureFile {
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private PictureFile() {}

    /** Writes a picture from {@link Stills}, marked with its purpose. */
    static void writePng(Path file, byte[] png, Purpose purpose, @Nullable Path levelFile, PrintWriter warnings) {
        requireNoOtherSheet(file, purpose);
        write(file, ".png", levelFile, warnings, out -> out.write(PngMarker.withPurpose(png, purpose)));
    }

    /** A class must not be handed the answers by a slip in a file's name. */
    private static void requireNoOtherSheet(Path file, Purpose purpose) {
        try {
            Purpose old =
                    Files.isRegularFile(file) ? PngMarker.purposeOf(file).orElse(Purpose.UNSTATED) : Purpose.UNSTATED;
            if (old.isSheet() && old.hasAnswers() != purpose.hasAnswers()) {
                throw new BadInput(file + ": the picture would take the place of "
                        + (old.hasAnswers() ? "an answer sheet" : "a worksheet")
                        + "; give it another name, or delete that first");
            }
        } catch (IOException e) {
            throw new BadInput(file + ": cannot write the PNG: " + UserFiles.cause(e));
        }
    }

    /**
     * @param suffix what the name of a file in this format ends in, such as {@code .gif}
     * @throws BadInput if the file is a level or holds anything but a picture in this format, or cannot be written
     */
    static void write(Path file, String suffix, @Nullable Path levelFile, PrintWriter warnings, Contents contents) {
        String name = UserFiles.nameOf(file);
        String format = suffix.substring(1).toUpperCase(Locale.ROOT);
        try {
            if (FileNames.endsWith(name, FileNames.LEVEL)
                    || (levelFile != null
                            && Files.exists(levelFile)
                            && Files.exists(file)
                            && Files.isSameFile(levelFile, file))) {
                throw new BadInput(
                        file + ": the picture would take the place of a level; give it a name ending in " + suffix);
            }
            if (holdsAnotherKind(file, format)) {
                throw new BadInput(file + ": the picture would take the place of a file that is not a " + format
                        + "; give it a name ending in " + suffix + " that is not in use");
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

    /** An empty file, a pipe or a device holds nothing to lose. */
    private static boolean holdsAnotherKind(Path file, String format) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return false;
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            String head = new String(in.readNBytes(4), ISO_8859_1);
            return !head.equals(format.equals("PNG") ? "\u0089PNG" : "GIF8");
        }
    }
}
