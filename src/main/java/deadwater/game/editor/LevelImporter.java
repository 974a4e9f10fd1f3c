package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds levels to OWN and drafts to the editor's list, unless they are there. It reads the store once, for one job. */
public final class LevelImporter {
    private static final int MAX_DRAFTS = 5_000;
    private static final Pattern HEADING =
            Pattern.compile("(" + DraftFolder.HEADING + "|" + MigrateOldDrafts.HEADING + ")( \\S+ \\S+)? *\r?\n");

    /** The name that a level or a draft has in the store. */
    public record Imported(String name, boolean isNew) {}

    private final Store store;
    private final DraftFolder drafts;
    private final List<FileVersion> own = new ArrayList<>();
    private final Map<Long, String> draftsByChecksum = new HashMap<>();
    private long ownLength;
    private int lastDraftNumber;
    private int draftsSeen;
    private boolean isRead;

    public LevelImporter(Store store) {
        this.store = store;
        drafts = new DraftFolder(store);
    }

    /** The drafts in a file, each with a heading of today's format. A file of version 1.0.0 has several. */
    public static List<String> draftsIn(String source, String fileText) {
        String text = fileText.replaceFirst("^\uFEFF", "");
        if (!HEADING.matcher(text).lookingAt()) {
            throw new BadInput(Text.EDITOR_NOT_A_DRAFT.with(source));
        }
        return text.startsWith(DraftFolder.HEADING)
                ? List.of(text)
                : List.of(text.split("(?m)^(?=draft )", MAX_DRAFTS + 1)).stream()
                        // The page's split gives an empty first part.
                        .filter(old -> !old.isEmpty())
                        .map(old -> DraftFolder.HEADING + "\n" + old.substring(old.indexOf('\n') + 1))
                        .toList();
    }

    public Imported addLevel(String fileName, String text) throws IOException {
        readStore();
        String stem = FileNames.storable(FileNames.without(fileName, FileNames.LEVEL));
        long checksum = FileVersion.of("", text).checksum();
        for (FileVersion file : own) {
            if (file.checksum() == checksum
                    && FileNames.differOnlyByNumbers(
                            FileNames.storable(FileNames.without(file.file(), FileNames.LEVEL)), stem)
                    && text.equals(store.read(file.file(), LevelFile.LIMIT))) {
                return new Imported(file.file(), false);
            }
        }
        if (!UserLevels.fitsInOwn(own.size() + 1, ownLength + UserLevels.lengthOf(text))) {
            throw new IOException(Text.EDITOR_OWN_FULL.get());
        }
        return store.lockedFor(() -> {
            String file = new OwnFolder(store).unusedName(stem + FileNames.LEVEL);
            store.write(file, text);
            remember(file, text);
            return new Imported(file, true);
        });
    }

    public Imported addDraft(String source, String text) throws IOException {
        if (++draftsSeen > MAX_DRAFTS) {
            throw new IOException(Text.FILES_TOO_MANY_DRAFTS.with(MAX_DRAFTS));
        }
        readStore();
        StoredDraft brought = DraftFolder.parse(source, source, text);
        StoredDraft same = drafts.readOrNull(draftsByChecksum.get(checksumOf(brought)));
        if (same != null && same.draft().equals(brought.draft())) {
            return new Imported(same.name(), false);
        }
        return store.lockedFor(() -> {
            String name;
            do {
                name = DraftFolder.FOLDER + "/" + ++lastDraftNumber + DraftFolder.SUFFIX;
            } while (store.exists(name));
            store.write(name, DraftFolder.text(brought.draft(), inOwn(brought.origin())));
            draftsByChecksum.put(checksumOf(brought), name);
            return new Imported(name, true);
        });
    }

    /** A draft's file may have a new name here. Any path outside OWN is forgotten, or Save would write to it. */
    private @Nullable FileVersion inOwn(@Nullable FileVersion origin) {
        return origin == null || own.contains(origin)
                ? origin
                : own.stream()
                        .filter(file -> file.checksum() == origin.checksum())
                        .findFirst()
                        .orElse(null);
    }

    private void readStore() throws IOException {
        if (!isRead) {
            List<String> names = drafts.names();
            OwnFolder folder = new OwnFolder(store);
            folder.files().forEach(file -> remember(file, folder.textOf(file)));
            for (String name : names) {
                StoredDraft stored = drafts.readOrNull(name);
                if (stored != null) {
                    draftsByChecksum.put(checksumOf(stored), name);
                }
            }
            lastDraftNumber = names.isEmpty() ? 0 : DraftFolder.numberOf(names.get(0));
            isRead = true;
        }
    }

    private void remember(String file, String text) {
        own.add(FileVersion.of(file, text));
        ownLength += UserLevels.lengthOf(text);
    }

    private static long checksumOf(StoredDraft stored) {
        return FileVersion.of("", stored.draft().text()).checksum();
    }
}
