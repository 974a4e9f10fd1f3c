package deadwater.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.editor.Document.Home;
import deadwater.store.Store;
import deadwater.store.TextLimit;
import deadwater.work.Log;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps unfinished work through a power cut. For each level the file has a line such as
 * {@code draft unsaved 1c33b4a3 file:///home/ada/reef.level}, without the last two words if the level has no file yet,
 * and then the level as text.
 */
final class DraftFile {
    private static final String NAME = "deadwater.draft";
    private static final TextLimit LIMIT = new TextLimit(4 << 20, "4 MiB");
    private static final Pattern HEADING =
            Pattern.compile("draft (saved|unsaved)(?: ([0-9a-f]{1,8}) (file:\\S+))?\\r?\\n");

    private static final String UNSAVED = "draft unsaved";

    private final Store store;
    private final Log log;
    private List<String> ownSections = List.of();

    DraftFile(Store store, Log log) {
        this.store = store;
        this.log = log;
    }

    /** The revisions as they were written. A file that makes no sense gives none. */
    List<Revision> read() {
        try {
            ownSections = sections();
            return ownSections.stream().map(this::revision).toList();
        } catch (IOException | BadInput | IllegalArgumentException trouble) {
            // The next write meets the same trouble, and deals with it under the lock.
            ownSections = List.of();
            return List.of();
        }
    }

    private List<String> sections() throws IOException {
        String text = store.read(NAME, LIMIT);
        List<String> sections = text == null ? List.of() : List.of(text.split("(?m)^(?=draft )", -1));
        sections.forEach(this::revision);
        return sections;
    }

    private Revision revision(String section) {
        Matcher heading = HEADING.matcher(section);
        if (!heading.lookingAt()) {
            throw new BadInput(NAME + ": it does not begin like a draft");
        }
        Draft draft = Draft.parse(NAME, section.substring(heading.end()));
        Home home = heading.group(2) == null
                ? null
                : new Home(URI.create(heading.group(3)).getPath(), Long.parseLong(heading.group(2), 16));
        return new Revision(draft, new Document(home, heading.group(1).equals("saved") ? draft : null));
    }

    /** Replaces what this editor read or wrote before, and keeps what one in another window has left unsaved. */
    void write(List<Revision> revisions) throws IOException {
        List<String> own = revisions.stream().map(DraftFile::section).toList();
        StringBuilder text = new StringBuilder();
        try {
            sections().stream()
                    .filter(section -> section.startsWith(UNSAVED) && !ownSections.contains(section))
                    .forEach(text::append);
        } catch (BadInput | IllegalArgumentException damage) {
            log.warn(damage.getMessage() + "; it is kept as " + store.setAside(NAME));
        }
        own.forEach(text::append);
        store.write(NAME, text.toString());
        ownSections = own;
    }

    private static String section(Revision revision) {
        Home home = revision.document().home();
        String place = home == null
                ? ""
                : " " + Long.toHexString(home.checksum()) + " " + "file://"
                        + URLEncoder.encode(home.file(), UTF_8)
                                .replace("+", "%20")
                                .replace("%2F", "/");
        return (revision.hasUnsavedWork() ? UNSAVED : "draft saved") + place + "\n"
                + revision.draft().text();
    }
}
