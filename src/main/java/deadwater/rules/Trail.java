package deadwater.rules;

/** The moves that the player has planned, and the cell in which each one ends. Allocates nothing after construction. */
public final class Trail {
    public static final int CAPACITY = 256;

    private final byte[] moves = new byte[CAPACITY];
    private final short[] cells = new short[CAPACITY];
    private int length;

    public int length() {
        return length;
    }

    public Move move(int index) {
        return Move.of(moves[index]);
    }

    public int cell(int index) {
        return cells[index];
    }

    /** The cell in which the trail ends. It must not be empty. */
    public int end() {
        return cells[length - 1];
    }

    /** Extends the trail; false if it is full. */
    public boolean add(Move move, int endCell) {
        if (length == CAPACITY) {
            return false;
        }
        moves[length] = (byte) move.ordinal();
        cells[length++] = (short) endCell;
        return true;
    }

    public void removeFirst() {
        length--;
        System.arraycopy(moves, 1, moves, 0, length);
        System.arraycopy(cells, 1, cells, 0, length);
    }

    public void removeLast() {
        length--;
    }

    public void clear() {
        length = 0;
    }
}
