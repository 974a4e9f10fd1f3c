package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the one file in which version 1.0.0 kept every draft, each under a line that begins with "draft". */
record OldDrafts(Store store, DraftFolder drafts) {
    static final String HEADING = "draft (saved|unsaved)";
    private static final String OLD_FILE = "deadwater.draft";
    private static final Pattern OLD_FIRST_LINE = Pattern.compile(HEADING + "(?: ([0-9a-f]{1,8}) (file:\\S+))?\\r?\\n");

    /** If this is cut short, doing it again makes no draft twice. */
    void migrate() throws IOException {
        if (store.exists(OLD_FILE)) {
            store.locked(this::takeOldFileApart);
        }
    }

    private void takeOldFileApart() throws IOException {
        RuntimeException damage = null;
        String text = "";
        try {
            text = Objects.requireNonNullElse(store.read(OLD_FILE, DraftFolder.LIMIT), "");
        } catch (BadInput unreadable) {
            damage = unreadable;
        }
        for (String section : text.isEmpty()
                ? new String[0]
                : text.replaceFirst("^\uFEFF", "").split("(?m)^(?=draft )", -1)) {
            try {
                takeOver(section);
            } catch (BadInput | IllegalArgumentException broken) {
                damage = broken;
            }
        }
        if (damage == null) {
            store.delete(OLD_FILE);
        } else {
            drafts.setAside(OLD_FILE, damage);
        }
    }

    private void takeOver(String section) throws IOException {
        Matcher heading = OLD_FIRST_LINE.matcher(section);
        if (!heading.lookingAt()) {
            throw new BadInput(store.describe(OLD_FILE) + ": it does not begin like a draft");
        }
        Draft draft = Draft.parse(store.describe(OLD_FILE), section.substring(heading.end()));
        Home home = null;
        if (heading.group(2) != null) {
            // In a URI, the letter of a Windows drive has a slash before it.
            String path = URI.create(heading.group(3)).getPath().replaceFirst("^/(?=[A-Za-z]:)", "");
            home = new Home(store.nameOf(path), Long.parseLong(heading.group(2), 16));
            // The data folder may have been moved since, with the file in it.
            if (!store.exists(home.file()) && store.exists(Home.lastPart(path))) {
                home = new Home(Home.lastPart(path), home.checksum());
            }
        }
        if (home != null && heading.group(1).equals("saved") && store.exists(home.file())) {
            drafts.noteLast(home.file());
        } else if (!draft.equals(Draft.fresh())) {
            drafts.noteLast(nameFor(DraftFolder.text(draft, home)));
        }
    }

    private String nameFor(String text) throws IOException {
        for (String name : drafts.names()) {
            DraftFolder.Kept kept = drafts.read(name);
            if (kept != null && kept.text().equals(text)) {
                return name;
            }
        }
        String name = drafts.unusedName();
        store.write(name, text);
        return name;
    }
}
