package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The undo histories of the levels that were changed last. Each belongs to a holder, which is the name of the draft or
 * the file that has the level, and is called {@code N KEY}: its place in time, and a checksum of that name. A history
 * matters less than its level, so no failure here is passed on. Only jobs use this, and changes need the store's lock.
 */
public record UndoFolder(Store store) {
    /** A store that is short of room may delete what is in here. */
    public static final String FOLDER = ".undo";

    static final int MAX_HISTORIES = 32;
    private static final TextLimit LIMIT = new TextLimit(3 * Timeline.MAX_CHARACTERS, "192 KiB");

    /** Null if there is none that leads to this draft. */
    @Nullable
    Timeline read(String holder, Draft draft) {
        try {
            String name = find(names(), holder);
            String text = name == null ? null : store.read(name, LIMIT);
            return text == null ? null : Timeline.parse(text, draft.comments()).leadingTo(draft);
        } catch (IOException | BadInput | IllegalArgumentException unreadable) {
            return null;
        }
    }

    /** Replaces a holder's history, or with null removes it. Returns whether the store took the change. */
    boolean write(String holder, @Nullable Timeline timeline) {
        String text = timeline == null ? null : timeline.text();
        if (text == null) {
            return forget(List.of(holder));
        }
        try {
            List<String> names = names();
            String old = find(names, holder);
            if (old != null && old.equals(names.get(0))) {
                store.write(old, text);
                return true;
            }
            store.write(new DraftFolder(store).unusedPrefix(FOLDER) + " " + key(holder), text);
            int count = 1;
            for (String name : names) {
                if (keyIn(name).equals(key(holder)) || ++count > MAX_HISTORIES) {
                    store.delete(name);
                }
            }
            return true;
        } catch (IOException notKept) {
            return false;
        }
    }

    /** Lets a history follow its draft or its file to a new name. */
    void move(String holder, String newHolder) {
        forget(List.of(newHolder));
        try {
            String name = find(names(), holder);
            if (name != null) {
                store.rename(name, FOLDER + "/" + DraftFolder.numberOf(name) + " " + key(newHolder));
            }
        } catch (IOException notMoved) {
            // It must not pass to the next level that has the old name.
            forget(List.of(holder));
        }
    }

    boolean forget(List<String> holders) {
        Set<String> keys = holders.stream().map(UndoFolder::key).collect(Collectors.toSet());
        try {
            for (String name : names()) {
                if (keys.contains(keyIn(name))) {
                    store.delete(name);
                }
            }
            return true;
        } catch (IOException notDeleted) {
            return false;
        }
    }

    private List<String> names() throws IOException {
        return new DraftFolder(store).newestFirst(FOLDER);
    }

    private static @Nullable String find(List<String> names, String holder) {
        String key = key(holder);
        return names.stream()
                .filter(name -> keyIn(name).equals(key))
                .findFirst()
                .orElse(null);
    }

    private static String keyIn(String name) {
        return name.substring(name.indexOf(' ') + 1);
    }

    private static String key(String holder) {
        return Long.toHexString(FileVersion.of("", holder).checksum());
    }
}
