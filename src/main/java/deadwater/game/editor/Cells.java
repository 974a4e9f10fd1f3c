package deadwater.game.editor;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A board's pieces in a byte each, as undo keeps 200 boards on a handheld. Immutable. */
final class Cells extends AbstractList<Piece> implements RandomAccess {
    private static final Piece[] PIECES = Piece.values();

    private final byte[] ordinals;

    private Cells(List<Piece> pieces) {
        ordinals = new byte[pieces.size()];
        for (int cell = 0; cell < ordinals.length; cell++) {
            ordinals[cell] = (byte) pieces.get(cell).ordinal();
        }
    }

    static List<Piece> copyOf(List<Piece> pieces) {
        return pieces instanceof Cells ? pieces : new Cells(pieces);
    }

    @Override
    public Piece get(int cell) {
        return PIECES[ordinals[cell]];
    }

    @Override
    public int size() {
        return ordinals.length;
    }
}
