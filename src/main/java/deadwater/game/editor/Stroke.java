package deadwater.game.editor;

import java.util.List;

/** Paints walls, plates, gates or water over every cell that the cursor crosses. */
final class Stroke implements Gesture {
    private final Piece piece;
    // A stroke that begins on its own piece takes that piece away, and leaves all others.
    private final boolean removing;
    private Draft draft;
    private int at;

    Stroke(Draft draft, Piece piece, int cell) {
        this.draft = draft;
        this.piece = piece;
        removing = draft.at(cell) == piece;
        at = cell;
        paint();
    }

    @Override
    public Draft draft() {
        return draft;
    }

    @Override
    public int moveTo(int cell) {
        // A quick mouse skips cells, and a wall with gaps is no wall.
        while (at != cell) {
            at = draft.stepTowards(at, cell);
            paint();
        }
        return at;
    }

    @Override
    public Task task() {
        return Task.PLACING;
    }

    private void paint() {
        Piece there = draft.at(at);
        if (piece == Piece.WATER) {
            rubOut(there);
        } else if (removing ? there == piece : !there.isActor()) {
            draft = draft.with(at, removing ? Piece.WATER : piece);
        }
    }

    private void rubOut(Piece there) {
        if (there != Piece.WATER && !there.isUnique()) {
            draft = draft.with(at, Piece.WATER);
            return;
        }
        for (int shark = draft.routes().size() - 1; shark >= 0; shark--) {
            List<Integer> route = draft.routes().get(shark);
            if (route.contains(at)) {
                draft = draft.withRoute(shark, route.subList(0, route.indexOf(at)));
            }
        }
    }
}
