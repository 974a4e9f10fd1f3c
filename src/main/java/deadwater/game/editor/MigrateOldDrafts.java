package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.DraftSlot;
import deadwater.game.editor.DraftFolder.StoredDraft;
import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits up the single file in which version 1.0.0 kept every draft, each under a line that begins with "draft". */
record MigrateOldDrafts(Log log) implements FileCommand<Boolean> {
    static final String HEADING = "draft (saved|unsaved)";
    private static final String OLD_FILE = "deadwater.draft";
    private static final Pattern OLD_FIRST_LINE = Pattern.compile(HEADING + "(?: ([0-9a-f]{1,8}) (file:\\S+))?\\r?\\n");

    /** If this is interrupted, running it again makes no draft twice. */
    @Override
    public Boolean run(Store store) throws IOException {
        if (store.exists(OLD_FILE)) {
            store.locked(() -> migrateFile(store));
        }
        return true;
    }

    private void migrateFile(Store store) throws IOException {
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
                migrateDraft(store, section);
            } catch (BadInput | IllegalArgumentException broken) {
                damage = broken;
            }
        }
        if (damage == null) {
            store.delete(OLD_FILE);
        } else {
            new DraftFolder(store).setAside(OLD_FILE, damage, log);
        }
    }

    private static void migrateDraft(Store store, String section) throws IOException {
        DraftFolder drafts = new DraftFolder(store);
        Matcher heading = OLD_FIRST_LINE.matcher(section);
        if (!heading.lookingAt()) {
            throw new BadInput(Text.EDITOR_NOT_A_DRAFT.with(store.describe(OLD_FILE)));
        }
        Draft draft = Draft.parse(store.describe(OLD_FILE), section.substring(heading.end()));
        FileVersion origin = null;
        if (heading.group(2) != null) {
            // In a URI, the letter of a Windows drive has a slash before it.
            String path = URI.create(heading.group(3)).getPath().replaceFirst("^/(?=[A-Za-z]:)", "");
            origin = new FileVersion(store.nameOf(path), Long.parseLong(heading.group(2), 16));
            // The data folder may have been moved since, with the file in it.
            if (!store.exists(origin.file()) && store.exists(FileVersion.baseName(path))) {
                origin = new FileVersion(FileVersion.baseName(path), origin.checksum());
            }
        }
        if (origin != null && heading.group(1).equals("saved") && store.exists(origin.file())) {
            drafts.setLast(origin.file());
        } else if (!draft.equals(Draft.fresh())) {
            String text = DraftFolder.text(draft, origin);
            StoredDraft migrated = drafts.find(stored -> stored.text().equals(text));
            drafts.setLast(migrated == null ? drafts.write(new DraftSlot(), draft, origin) : migrated.name());
        }
    }
}
