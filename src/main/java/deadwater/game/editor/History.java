package deadwater.game.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** One level's present draft, with those that undo and redo lead to. */
final class History {
    static final int MAX_STEPS = 200;

    private final Deque<Draft> past = new ArrayDeque<>();
    private final Deque<Draft> undone = new ArrayDeque<>();
    private Draft present;

    History(Timeline timeline) {
        List<Draft> drafts = timeline.drafts();
        present = drafts.get(timeline.present());
        drafts.subList(0, timeline.present()).forEach(past::push);
        undone.addAll(drafts.subList(timeline.present() + 1, drafts.size()));
    }

    Timeline timeline() {
        List<Draft> drafts = new ArrayList<>(past);
        Collections.reverse(drafts);
        drafts.add(present);
        drafts.addAll(undone);
        return new Timeline(drafts, past.size());
    }

    Draft present() {
        return present;
    }

    void add(Draft draft) {
        if (past.size() >= MAX_STEPS) {
            past.removeLast();
        }
        past.push(present);
        amend(draft);
    }

    /** Replaces the present draft, so that both changes are one step. */
    void amend(Draft draft) {
        undone.clear();
        present = draft;
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        undone.push(present);
        present = past.pop();
    }

    void redo() {
        past.push(present);
        present = undone.pop();
    }
}
