package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The drafts in the store: a numbered text for each level with unsaved work, and a note of the level that was open last.
 * A draft is a heading, which names the level's file and its checksum if it has one, and then the level. Only jobs use
 * this, and whatever changes the store needs its lock.
 */
public record DraftFolder(Store store) {
    public static final String FOLDER = ".drafts";
    static final String SUFFIX = ".draft";
    private static final String LAST = FOLDER + "/last";
    public static final String HEADING = "deadwater-draft 1";
    private static final Pattern FIRST_LINE =
            Pattern.compile("\uFEFF?" + HEADING + "(?: ([0-9a-f]{1,8}) (\\S+))? *\\r?\\n");
    private static final Pattern NUMBERED = Pattern.compile("([1-9][0-9]{0,8})[. ].*");
    public static final TextLimit LIMIT = new TextLimit(4 << 20, "4 MiB");

    /** The name of one document's draft, and the text that this editor last read or wrote there. Only jobs change it. */
    static final class DraftSlot {
        private @Nullable String name;
        private @Nullable String confirmed;
        // A write that reports failure may still have taken effect.
        private @Nullable String attempted;
        // The undo history that is in the store, and the draft or the file that it is stored for.
        private @Nullable Timeline history;
        private @Nullable String historyHolder;

        void markHistoryStored(String holder, @Nullable Timeline timeline) {
            historyHolder = holder;
            history = timeline;
        }

        /** Writes nothing if the store has it already, as it has after a change that destroyed no work. */
        void storeHistory(Store store, String holder, @Nullable Timeline timeline) {
            boolean isStored = holder.equals(historyHolder) && Objects.equals(timeline, history);
            if (!isStored && new UndoFolder(store).write(holder, timeline)) {
                markHistoryStored(holder, timeline);
            }
        }

        @Nullable
        String name() {
            return name;
        }

        boolean isSameAs(DraftSlot other) {
            return Objects.equals(name, other.name) && Objects.equals(confirmed, other.confirmed);
        }
    }

    record StoredDraft(
            String name, String text, Draft draft, @Nullable FileVersion origin) {
        Document open(Store store) {
            DraftSlot slot = new DraftSlot();
            slot.name = name;
            slot.confirmed = text;
            return new Document(draft, origin, origin == null ? null : origin.readIfUnchanged(store), slot)
                    .withHistoryOf(name, store);
        }
    }

    /** Returns the draft's name, which is a new one if another editor has changed or removed the draft meanwhile. */
    String write(DraftSlot slot, Draft draft, @Nullable FileVersion origin) throws IOException {
        String name = nameIfOwned(slot);
        name = name == null ? unusedPrefix(FOLDER) + SUFFIX : name;
        slot.name = name;
        slot.attempted = text(draft, origin);
        store.write(name, slot.attempted);
        slot.confirmed = slot.attempted;
        return name;
    }

    /** The name of a slot's draft, or null if something else has changed or removed it. */
    @Nullable
    String nameIfOwned(DraftSlot slot) throws IOException {
        try {
            String text = slot.name == null ? null : store.read(slot.name, LIMIT);
            if (text != null && (text.equals(slot.confirmed) || text.equals(slot.attempted))) {
                slot.confirmed = text;
                return slot.name;
            }
        } catch (BadInput damage) {
            // It is set aside when the drafts are next listed.
        }
        slot.name = null;
        return null;
    }

    /** The names of the drafts, newest first. */
    List<String> names() throws IOException {
        return newestFirst(FOLDER).stream()
                .filter(name -> name.endsWith(SUFFIX))
                .toList();
    }

    /** The full names of a folder's numbered texts. */
    List<String> newestFirst(String folder) throws IOException {
        return store.list(folder).stream()
                .filter(name -> NUMBERED.matcher(name).matches())
                .map(name -> folder + "/" + name)
                .sorted(Comparator.comparingInt(DraftFolder::numberOf).reversed())
                .toList();
    }

    static int numberOf(String name) {
        Matcher numbered = NUMBERED.matcher(FileVersion.baseName(name));
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : 0;
    }

    /** The folder and the next free number in it, such as {@code .drafts/3}. */
    String unusedPrefix(String folder) throws IOException {
        List<String> names = newestFirst(folder);
        return folder + "/" + (names.isEmpty() ? 1 : numberOf(names.get(0)) + 1);
    }

    /** The newest draft that passes a test, or null. */
    @Nullable
    StoredDraft find(Predicate<StoredDraft> test) throws IOException {
        for (String name : names()) {
            StoredDraft stored = readOrNull(name);
            if (stored != null && test.test(stored)) {
                return stored;
            }
        }
        return null;
    }

    /** Null also if it is damaged or unreadable, since one such draft must not hide the others. */
    @Nullable
    StoredDraft readOrNull(@Nullable String name) {
        try {
            return name == null ? null : read(name);
        } catch (IOException | BadInput | IllegalArgumentException damage) {
            return null;
        }
    }

    /** Null if there is none. A damaged draft throws {@link BadInput} or {@link IllegalArgumentException}. */
    @Nullable
    StoredDraft read(String name) throws IOException {
        String text = store.read(name, LIMIT);
        return text == null ? null : parse(name, store.describe(name), text);
    }

    static StoredDraft parse(String name, String source, String text) {
        Matcher heading = FIRST_LINE.matcher(text);
        if (!heading.lookingAt()) {
            throw new BadInput(Text.EDITOR_NOT_A_DRAFT.with(source));
        }
        FileVersion origin = heading.group(1) == null
                ? null
                : new FileVersion(URLDecoder.decode(heading.group(2), UTF_8), Long.parseLong(heading.group(1), 16));
        return new StoredDraft(name, text, Draft.parse(source, text.substring(heading.end())), origin);
    }

    void setAside(String name, RuntimeException damage, Log log) throws IOException {
        log.warn(
                Text.LOG_DRAFT_DAMAGED.with(String.valueOf(damage.getMessage()), store.describe(store.setAside(name))));
    }

    /** The name of the draft or the file that was open last, or null. */
    @Nullable
    String last() throws IOException {
        try {
            String text = store.read(LAST, LIMIT);
            return text == null || text.isBlank() ? null : text.strip();
        } catch (BadInput damage) {
            return null;
        }
    }

    void setLast(String name) throws IOException {
        if (!name.equals(last())) {
            store.write(LAST, name + "\n");
        }
    }

    static String text(Draft draft, @Nullable FileVersion origin) {
        String file = origin == null
                ? ""
                : " " + Long.toHexString(origin.checksum()) + " " + URLEncoder.encode(origin.file(), UTF_8);
        return HEADING + file + "\n" + draft.text();
    }
}
