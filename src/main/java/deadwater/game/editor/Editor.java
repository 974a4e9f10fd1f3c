package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A draft being edited, with a cursor, a piece in hand and undo. Reading allocates nothing. */
public final class Editor {
    /** For a name or an author that is typed here. A file's may be longer. */
    public static final int MAX_LETTERS = 40;

    private final Assessor assessor;
    private final Consumer<History> onChange;
    private History history;

    // The history's present draft, or else what a gesture has made of it so far.
    private Draft draft;
    private Level level;
    private Piece inHand = Piece.WALL;
    private int cursor;
    private @Nullable Gesture gesture;
    private @Nullable EditorMessage notice;
    private boolean typing;

    /** @param onChange is called after each finished change */
    Editor(History history, Assessor assessor, Consumer<History> onChange) {
        this.history = history;
        this.assessor = assessor;
        this.onChange = onChange;
        draft = history.present();
        level = draft.level();
        cursor = level.grid().cell(draft.columns() / 2, draft.rows() / 2);
        assessor.assess(level);
    }

    public Draft draft() {
        return draft;
    }

    /** The draft as a level, which may have a flaw. It is the same object until the draft changes. */
    public Level level() {
        return level;
    }

    public Assessment assessment() {
        return assessor.assessment();
    }

    public @Nullable EditorMessage notice() {
        return notice;
    }

    public void tell(@Nullable EditorMessage message) {
        notice = message;
    }

    public Piece inHand() {
        return inHand;
    }

    public void choose(Piece piece) {
        release();
        inHand = piece;
        notice = null;
    }

    public int cursor() {
        return cursor;
    }

    public Task task() {
        return gesture == null ? Task.NONE : gesture.task();
    }

    /** Moves the cursor, and with it whatever has been pressed and not yet released. */
    public void pointAt(int cell) {
        if (cell < 0 || cell >= draft.cells().size()) {
            return;
        }
        if (gesture == null) {
            cursor = cell;
        } else {
            cursor = gesture.moveTo(cell);
            show(gesture.draft());
        }
    }

    /** Moves the cursor by one cell; false if it cannot go that way. */
    public boolean step(Move move) {
        Grid grid = level.grid();
        int from = cursor;
        int column = grid.column(from) + move.columnStep();
        if (column >= 0 && column < grid.columns()) {
            pointAt(grid.cell(column, grid.row(from) + move.rowStep()));
        }
        return cursor != from;
    }

    /** Begins to use the piece in hand at the cursor. If it cannot go there, the notice says why. */
    public void press() {
        press(inHand);
    }

    /** The same with another piece, and the one in hand stays there. */
    public void press(Piece piece) {
        release();
        try {
            gesture = Gesture.begin(draft, piece, cursor);
            show(gesture.draft());
        } catch (BadInput refusal) {
            notice = EditorMessage.refusal(String.valueOf(refusal.getMessage()));
        }
    }

    /** Ends what was pressed, as one step of the history. */
    public void release() {
        if (gesture != null) {
            Draft finished = gesture.finish();
            gesture = null;
            commit(finished, false);
        }
    }

    public boolean canUndo() {
        return gesture != null || history.canUndo();
    }

    public boolean canRedo() {
        return gesture == null && history.canRedo();
    }

    /** Takes back the last cell of a route that is being laid, or what is under way, or else the last change. */
    public void undo() {
        if (gesture != null) {
            int cell = gesture.stepBack();
            if (cell == Grid.NOWHERE) {
                gesture = null;
                show(history.present());
            } else {
                pointAt(cell);
            }
        } else if (history.canUndo()) {
            history.undo();
            afterHistoryChange();
        }
    }

    public void redo() {
        if (canRedo()) {
            history.redo();
            afterHistoryChange();
        }
    }

    public void switchRule(Rule rule) {
        release();
        commit(draft.withRules(rule.switched(draft.rules())), false);
    }

    /** Adds columns on the right and rows at the bottom, or takes them away; false if no board has that size. */
    public boolean grow(int moreColumns, int moreRows) {
        release();
        int columns = draft.columns() + moreColumns;
        int rows = draft.rows() + moreRows;
        boolean possible =
                Math.min(columns, rows) > 0 && Math.max(columns, rows) <= Grid.MAX_SIDE && columns * rows > 1;
        if (possible) {
            commit(new Resizing(draft, columns, rows).result(), false);
        }
        return possible;
    }

    /** Sets the name or the author. A run of such changes is one step, so this may be called for every letter. */
    public void write(LevelLabel label, String text) {
        release();
        commit(label.written(draft, oneLine(text)), true);
    }

    // Normalises it as reading a file would, so that the saved level equals the one shown.
    private static String oneLine(String text) {
        return UserText.withoutControls(LevelFile.withPlainBlanks(text));
    }

    /**
     * Ends the gesture, and returns whether the draft is free of flaws. If it is not, the notice is the refusal and the
     * flaw.
     */
    public boolean validate(Text refusal) {
        release();
        Assessment assessment = assessment();
        if (assessment.finding() == Assessment.Status.FLAWED) {
            notice = EditorMessage.refusal(refusal.get() + " " + assessment.sentence());
        }
        return assessment.finding() != Assessment.Status.FLAWED;
    }

    /** Switches to another level. Undo never leads back to the one before it. */
    void open(History other) {
        gesture = null;
        history = other;
        typing = false;
        notice = null;
        show(other.present());
    }

    private void commit(Draft changed, boolean isTyping) {
        show(changed);
        if (!changed.equals(history.present())) {
            if (typing && isTyping) {
                history.amend(changed);
            } else {
                history.add(changed);
            }
            afterHistoryChange();
            typing = isTyping;
        }
    }

    private void afterHistoryChange() {
        typing = false;
        notice = null;
        show(history.present());
        onChange.accept(history);
    }

    private void show(Draft changed) {
        if (!changed.equals(draft)) {
            boolean samePuzzle = changed.isSamePuzzleAs(draft);
            cursor = new Resizing(draft, changed.columns(), changed.rows()).nearest(cursor);
            draft = changed;
            level = changed.level();
            notice = null;
            if (!samePuzzle) {
                assessor.assess(level);
            }
        }
    }
}
