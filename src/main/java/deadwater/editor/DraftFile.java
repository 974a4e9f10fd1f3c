package deadwater.editor;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.editor.Document.Home;
import deadwater.files.SafeFile;
import deadwater.files.TextFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * Keeps unfinished work through a power cut. For each level the file has a line such as
 * {@code draft unsaved 1c33b4a3 file:///home/ada/reef.level}, without the last two words if the level has no file yet,
 * and then the level as text.
 */
final class DraftFile {
    private static final TextFile TEXT = new TextFile(4 << 20, "4 MiB");
    private static final Pattern HEADING = Pattern.compile("draft (saved|unsaved)(?: ([0-9a-f]{1,8}) (file:\\S+))?\\R");

    private static final String UNSAVED = "draft unsaved";

    private final Path file;
    private List<String> ownSections = List.of();

    DraftFile(Path dataDir) {
        file = dataDir.resolve("deadwater.draft");
    }

    /** The revisions as they were written. A file that makes no sense is set aside, and gives none. */
    List<Revision> read() {
        try {
            ownSections = sections();
            return ownSections.stream().map(this::revision).toList();
        } catch (BadInput | IllegalArgumentException damage) {
            setAside(String.valueOf(damage.getMessage()));
            return List.of();
        }
    }

    private List<String> sections() {
        return Files.exists(file) ? List.of(TEXT.read(file).split("(?m)^(?=draft )", -1)) : List.of();
    }

    private Revision revision(String section) {
        Matcher heading = HEADING.matcher(section);
        if (!heading.lookingAt()) {
            throw new BadInput(file + ": it does not begin like a draft");
        }
        Draft draft = Draft.parse(file.toString(), section.substring(heading.end()));
        Home home = heading.group(2) == null
                ? null
                : new Home(Path.of(URI.create(heading.group(3))), Long.parseLong(heading.group(2), 16));
        return new Revision(draft, new Document(home, heading.group(1).equals("saved") ? draft : null));
    }

    private void setAside(String damage) {
        Path aside = file.resolveSibling("deadwater.draft.damaged");
        String outcome = "it is kept as " + aside.getFileName();
        try {
            Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            outcome = "it cannot be set aside";
        }
        LoggerFactory.getLogger(DraftFile.class).warn("{}; {}", UserText.printable(damage), outcome);
    }

    /** Replaces what this editor read or wrote before, and keeps what one in another window has left unsaved. */
    void write(List<Revision> revisions) throws IOException {
        List<String> own = revisions.stream().map(DraftFile::section).toList();
        StringBuilder text = new StringBuilder();
        try {
            sections().stream()
                    .filter(section -> section.startsWith(UNSAVED) && !ownSections.contains(section))
                    .forEach(text::append);
        } catch (BadInput damage) {
            setAside(String.valueOf(damage.getMessage()));
        }
        own.forEach(text::append);
        SafeFile.write(file, text.toString());
        ownSections = own;
    }

    private static String section(Revision revision) {
        Home home = revision.document().home();
        String place = home == null
                ? ""
                : " " + Long.toHexString(home.checksum()) + " " + home.file().toUri();
        return (revision.hasUnsavedWork() ? UNSAVED : "draft saved") + place + "\n"
                + revision.draft().text();
    }
}
