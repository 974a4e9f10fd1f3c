package deadwater.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The latest revision of each level that has unsaved work, oldest first, and then the present revision. */
final class Unfinished {
    static final int MAX_LEVELS = 10;

    private final List<Revision> revisions;

    Unfinished(List<Revision> revisions) {
        this.revisions = new ArrayList<>(revisions);
    }

    void note(Revision present) {
        revisions.removeIf(revision -> revision.document().equals(present.document()) || !revision.hasUnsavedWork());
        while (revisions.size() >= MAX_LEVELS) {
            revisions.remove(0);
        }
        revisions.add(present);
    }

    void forget(Revision revision) {
        revisions.remove(revision);
    }

    /** The unsaved work, if any, that began from the same text of the same file as a revision that was just opened. */
    @Nullable
    Revision changesTo(Revision opened) {
        return revisions.stream()
                .filter(Revision::hasUnsavedWork)
                .filter(revision -> Objects.equals(
                        revision.document().home(), opened.document().home()))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    List<Revision> revisions() {
        return List.copyOf(revisions);
    }
}
