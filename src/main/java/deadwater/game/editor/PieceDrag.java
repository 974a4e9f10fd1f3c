package deadwater.game.editor;

/** Moves the player, the exit or a zombie. The cells that it passes over get back what they held. */
final class PieceDrag implements Gesture {
    private final Draft without;
    private final Piece actor;
    private final Task task;
    private boolean removeAtEnd;
    private int at;

    private PieceDrag(Draft without, Piece actor, int cell, Task task, boolean removeAtEnd) {
        this.without = without;
        this.actor = actor;
        this.task = task;
        this.removeAtEnd = removeAtEnd;
        at = cell;
    }

    /** @param removeUnlessMoved whether a press that goes nowhere takes the actor off the board */
    static PieceDrag pickUp(Draft draft, int cell, boolean removeUnlessMoved) {
        Task task = removeUnlessMoved ? Task.PLACING : Task.CARRYING;
        return new PieceDrag(draft.with(cell, Piece.WATER), draft.at(cell), cell, task, removeUnlessMoved);
    }

    /** Adds a zombie, or fetches the player or the exit from where it is. */
    static PieceDrag place(Draft draft, Piece actor, int cell) {
        Draft without = actor.isUnique() ? draft.with(draft.find(actor), Piece.WATER) : draft;
        return new PieceDrag(without, actor, cell, Task.PLACING, false);
    }

    @Override
    public Draft draft() {
        return without.with(at, actor);
    }

    @Override
    public int moveTo(int cell) {
        removeAtEnd &= cell == at;
        // Over another actor it stays behind, so that the cursor can still pass one in a corridor.
        at = without.at(cell).isActor() ? at : cell;
        return cell;
    }

    @Override
    public Draft finish() {
        return removeAtEnd ? without : draft();
    }

    @Override
    public Task task() {
        return task;
    }
}
