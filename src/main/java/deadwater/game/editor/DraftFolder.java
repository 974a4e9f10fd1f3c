package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The drafts in the store: a numbered text for each level with unsaved work, and a note of the level that was open last.
 * A draft is a heading, which names the level's file and its checksum if it has one, and then the level. Only jobs use
 * this, and whatever changes the store needs its lock.
 */
record DraftFolder(Store store, Log log) {
    static final String FOLDER = ".drafts";
    static final String SUFFIX = ".draft";
    private static final String LAST = FOLDER + "/last";
    static final String HEADING = "deadwater-draft 1";
    private static final Pattern FIRST_LINE =
            Pattern.compile("\uFEFF?" + HEADING + "(?: ([0-9a-f]{1,8}) (\\S+))? *\\r?\\n");
    private static final Pattern NUMBERED = Pattern.compile("([1-9][0-9]{0,8})[. ].*");
    static final TextLimit LIMIT = new TextLimit(4 << 20, "4 MiB");

    /** Where one editor keeps one level's draft, and which texts there are its own. Only jobs change it. */
    static final class DraftSlot {
        private @Nullable String name;
        private @Nullable String confirmed;
        // A write that fails may have got through.
        private @Nullable String attempted;

        @Nullable
        String name() {
            return name;
        }

        boolean isSameAs(DraftSlot other) {
            return Objects.equals(name, other.name) && Objects.equals(confirmed, other.confirmed);
        }
    }

    /** A draft as the store has it. */
    record Kept(
            String name, String text, Draft draft, @Nullable Home home) {
        DraftSlot slot() {
            DraftSlot slot = new DraftSlot();
            slot.name = name;
            slot.confirmed = text;
            return slot;
        }
    }

    /** If another editor has changed or taken the draft meanwhile, this one goes on under a new number. */
    void keep(DraftSlot slot, Draft draft, @Nullable Home home) throws IOException {
        String name = ownName(slot);
        slot.name = name == null ? unusedName() : name;
        slot.attempted = text(draft, home);
        store.write(slot.name, slot.attempted);
        slot.confirmed = slot.attempted;
    }

    /** The name of a slot's draft, unless what lies there now is no longer its own. */
    @Nullable
    String ownName(DraftSlot slot) throws IOException {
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

    /** The texts of a folder whose names begin with a number, by their whole names. */
    List<String> newestFirst(String folder) throws IOException {
        return store.list(folder).stream()
                .filter(name -> NUMBERED.matcher(name).matches())
                .map(name -> folder + "/" + name)
                .sorted(Comparator.comparingInt(DraftFolder::numberOf).reversed())
                .toList();
    }

    static int numberOf(String name) {
        Matcher numbered = NUMBERED.matcher(Home.lastPart(name));
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : 0;
    }

    int unusedNumber(String folder) throws IOException {
        List<String> names = newestFirst(folder);
        return names.isEmpty() ? 1 : numberOf(names.get(0)) + 1;
    }

    String unusedName() throws IOException {
        return FOLDER + "/" + unusedNumber(FOLDER) + SUFFIX;
    }

    /** Null if it is gone, damaged or unreadable, since one such draft must not keep the others from being found. */
    @Nullable
    Kept read(String name) {
        try {
            return readWhole(name);
        } catch (IOException | BadInput | IllegalArgumentException damage) {
            return null;
        }
    }

    private @Nullable Kept readWhole(String name) throws IOException {
        String text = store.read(name, LIMIT);
        if (text == null) {
            return null;
        }
        Matcher heading = FIRST_LINE.matcher(text);
        if (!heading.lookingAt()) {
            throw new BadInput(store.describe(name) + ": it does not begin like a draft");
        }
        Home home = heading.group(1) == null
                ? null
                : new Home(URLDecoder.decode(heading.group(2), UTF_8), Long.parseLong(heading.group(1), 16));
        return new Kept(name, text, Draft.parse(store.describe(name), text.substring(heading.end())), home);
    }

    void setAsideIfDamaged(String name) throws IOException {
        try {
            readWhole(name);
        } catch (BadInput | IllegalArgumentException damage) {
            setAside(name, damage);
        }
    }

    void setAside(String name, RuntimeException damage) throws IOException {
        log.warn("A draft is damaged: " + damage.getMessage() + ". It is kept as "
                + store.describe(store.setAside(name)) + ".");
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

    void noteLast(String name) throws IOException {
        if (!name.equals(last())) {
            store.write(LAST, name + "\n");
        }
    }

    static String text(Draft draft, @Nullable Home home) {
        String place = home == null
                ? ""
                : " " + Long.toHexString(home.checksum()) + " " + URLEncoder.encode(home.file(), UTF_8);
        return HEADING + place + "\n" + draft.text();
    }
}
