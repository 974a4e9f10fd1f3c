package deadwater.game.editor;

import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of a level's undo history. As text, each draft is a line {@code = LINES}, and then a line {@code INDEX KEPT
 * REST} for each line of its level file that differs from the draft before, of which it keeps the first KEPT characters.
 *
 * @param drafts oldest first
 * @param present the index of the one that was on show. Redo leads to those after it.
 */
record Timeline(List<Draft> drafts, int present) {
    static final int MAX_CHARACTERS = 64 << 10;
    private static final String HEADING = "deadwater-undo 1 ";
    private static final String NEXT_DRAFT = "= ";
    private static final int MAX_LINES = 100;

    /** The history of a draft that this one leads to, or null if it is another level's. */
    @Nullable
    Timeline leadingTo(Draft draft) {
        int index = drafts.subList(present, drafts.size()).indexOf(draft);
        if (index >= 0) {
            return new Timeline(drafts, present + index);
        }
        // Changes that destroy nothing are not stored one by one, and so become a single step.
        if (draft.keepsAllOf(drafts.get(present))) {
            List<Draft> longer = new ArrayList<>(drafts.subList(0, present + 1));
            longer.add(draft);
            return new Timeline(longer, present + 1).within(History.MAX_STEPS);
        }
        // The history is written before the draft, so after a power cut it may be ahead.
        index = drafts.lastIndexOf(draft);
        return index < 0 ? null : new Timeline(drafts, index);
    }

    private Timeline within(int steps) {
        int first = Math.max(0, present - steps);
        return new Timeline(drafts.subList(first, Math.min(drafts.size(), present + steps + 1)), present - first);
    }

    /** Has as many of the nearest steps as fit. Null if not even one does. */
    @Nullable
    String text() {
        for (int steps = drafts.size(); steps > 0; steps = steps * 3 / 4) {
            String text = within(steps).wholeText();
            if (text != null) {
                return text;
            }
        }
        return null;
    }

    private @Nullable String wholeText() {
        StringBuilder text = new StringBuilder(HEADING + present + "\n");
        String[] before = {};
        for (Draft draft : drafts) {
            String[] lines = LevelFile.format(draft.level()).split("\n", 0);
            text.append(NEXT_DRAFT).append(lines.length).append('\n');
            for (int index = 0; index < lines.length; index++) {
                String old = index < before.length ? before[index] : "";
                if (!lines[index].equals(old)) {
                    int kept = sharedStart(old, lines[index]);
                    text.append(index + " " + kept + " " + lines[index].substring(kept) + "\n");
                }
            }
            if (text.length() > MAX_CHARACTERS) {
                return null;
            }
            before = lines;
        }
        return text.toString();
    }

    private static int sharedStart(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length())
                && one.charAt(length) == other.charAt(length)
                && !Character.isHighSurrogate(one.charAt(length))) {
            length++;
        }
        return length;
    }

    /**
     * A damaged text throws {@code BadInput} or {@link IllegalArgumentException}.
     *
     * @param comments the level's, which no edit changes
     */
    static Timeline parse(String text, String comments) {
        String[] parts = text.split("\n" + NEXT_DRAFT, 0);
        require(parts.length > 0 && parts[0].startsWith(HEADING) && parts.length <= 2 * History.MAX_STEPS);
        List<String> lines = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        for (int part = 1; part < parts.length; part++) {
            applyChanges(parts[part].split("\n", -1), lines);
            Draft draft = Draft.of(LevelFile.parseUnchecked("", String.join("\n", lines)), comments);
            Draft before = drafts.isEmpty() ? draft : drafts.get(drafts.size() - 1);
            // Routes take most of a draft's memory, so equal ones are shared.
            boolean hasSameRoutes = draft.routes().equals(before.routes());
            drafts.add(hasSameRoutes ? draft.withBoard(draft.columns(), draft.cells(), before.routes()) : draft);
        }
        int present = number(parts[0].substring(HEADING.length()), drafts.size() - 1);
        return new Timeline(drafts, present);
    }

    private static void applyChanges(String[] changes, List<String> lines) {
        int count = number(changes[0], MAX_LINES);
        while (lines.size() < count) {
            lines.add("");
        }
        while (lines.size() > count) {
            lines.remove(lines.size() - 1);
        }
        for (int change = 1; change < changes.length && !changes[change].isEmpty(); change++) {
            String[] fields = changes[change].split(" ", 3);
            require(fields.length == 3);
            int index = number(fields[0], count - 1);
            String old = lines.get(index);
            lines.set(index, old.substring(0, number(fields[1], old.length())) + fields[2]);
        }
    }

    private static int number(String digits, int most) {
        int number = Integer.parseInt(digits);
        require(number >= 0 && number <= most);
        return number;
    }

    private static void require(boolean isWhole) {
        if (!isWhole) {
            throw new IllegalArgumentException("the undo history is damaged");
        }
    }
}
