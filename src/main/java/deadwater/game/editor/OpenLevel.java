package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.DraftSlot;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.format.LevelFile;
import java.io.IOException;

/** Reads a level, with any unsaved changes that a draft holds for it. */
interface OpenLevel extends FileCommand<Document> {
    @Override
    default boolean isReadOnly() {
        return true;
    }

    /** The level that was open last, or else the newest draft. */
    record LastOpen(Document ifNone) implements OpenLevel {
        @Override
        public Document run(Store store) throws IOException {
            DraftFolder drafts = new DraftFolder(store);
            String last = drafts.last();
            try {
                if (last != null && !last.endsWith(DraftFolder.SUFFIX) && store.exists(last)) {
                    return openFile(store, last);
                }
            } catch (IOException | BadInput unreadable) {
                // Fall back on the drafts.
            }
            StoredDraft stored =
                    drafts.readOrNull(last != null && drafts.names().contains(last) ? last : null);
            stored = stored == null ? drafts.find(draft -> true) : stored;
            return stored == null ? ifNone : stored.open(store);
        }
    }

    /** A level file or a stored draft. A file that does not exist yet is a new level, to be saved there. */
    record AtPath(String path) implements OpenLevel {
        @Override
        public Document run(Store store) throws IOException {
            String name = store.nameOf(path);
            StoredDraft stored =
                    name.startsWith(DraftFolder.FOLDER + "/") ? new DraftFolder(store).readOrNull(name) : null;
            return stored == null ? openFile(store, name) : stored.open(store);
        }
    }

    /** The same for a name from the store, which is an error if it has gone since. */
    record Bookmarked(String name) implements OpenLevel {
        @Override
        public Document run(Store store) throws IOException {
            if (!store.exists(name)) {
                throw new BadInput(Text.EDITOR_MOVED.get());
            }
            return new AtPath(name).run(store);
        }
    }

    /** The stored draft that has this text. If the store has none or cannot be read, it becomes a new one. */
    record WithText(String text) implements OpenLevel {
        @Override
        public Document run(Store store) {
            StoredDraft held = DraftFolder.parse("", Text.EDITOR_PASTED_TEXT.get(), text);
            StoredDraft stored;
            try {
                stored = new DraftFolder(store)
                        .find(draft -> text.equals(DraftFolder.text(draft.draft(), draft.origin())));
            } catch (IOException blocked) {
                stored = null;
            }
            return stored == null
                    ? new Document(held.draft(), held.origin(), null, new DraftSlot())
                    : stored.open(store);
        }
    }

    record FromList(ListEntry entry) implements OpenLevel {
        @Override
        public Document run(Store store) throws IOException {
            StoredDraft stored = new DraftFolder(store).readOrNull(entry.draft());
            if (stored != null) {
                return stored.open(store);
            }
            if (entry.file() == null || !store.exists(entry.file())) {
                throw new BadInput(Text.EDITOR_GONE.with(entry.title()));
            }
            return openFile(store, entry.file());
        }
    }

    private static Document openFile(Store store, String file) throws IOException {
        String text = store.read(file, LevelFile.LIMIT);
        FileVersion origin = FileVersion.of(file, text == null ? "" : text);
        StoredDraft changes = new DraftFolder(store).find(draft -> origin.equals(draft.origin()));
        if (changes != null) {
            return changes.open(store);
        }
        Draft draft = text == null ? Draft.fresh() : Draft.parse(store.describe(file), text);
        Document document = new Document(draft, origin, draft, new DraftSlot());
        if (text != null && LevelFile.hasEmptyEndRow(text)) {
            document.markEmptyEndRow();
        }
        return document.withHistoryOf(file, store);
    }
}
