package deadwater.rules;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import java.util.ArrayList;
import java.util.List;

/** What a player can do in a turn, in the order in which ties are broken. */
public enum Move {
    UP(0, -1),
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0),
    WAIT(0, 0);

    /** The moves before this ordinal are the four directions. */
    public static final int DIRECTIONS = 4;

    public static final int COUNT = 5;

    // Kept here because values() allocates a new array on every call.
    private static final Move[] ALL = values();

    private final int columnStep;
    private final int rowStep;

    Move(int columnStep, int rowStep) {

        this.columnStep = columnStep;
        this.rowStep = rowStep;
    }

    public static Move of(int ordinal) {
        return ALL[ordinal];
    }

    /**
     * Reads move letters in either case.
     *
     * @throws BadInput naming the position of the first character that is not a move
     */
    public static List<Move> parse(String letters) {
        List<Move> moves = new ArrayList<>(letters.length());
        for (int i = 0; i < letters.length(); i++) {
            int found = "URDLWurdlw".indexOf(letters.charAt(i));
            if (found < 0) {
                throw new BadInput("move " + (i + 1) + " is '" + UserText.shortened(letters.substring(i), 1, "")
                        + "'; moves are U, R, D, L and W");
            }
            moves.add(ALL[found % COUNT]);
        }
        return moves;
    }

    public static String spell(List<Move> moves) {
        StringBuilder letters = new StringBuilder(moves.size());
        for (Move move : moves) {
            letters.append(move.letter());
        }
        return letters.toString();
    }

    /** The way back. A wait is its own opposite. */
    public Move opposite() {
        return this == WAIT ? WAIT : ALL[(ordinal() + DIRECTIONS / 2) % DIRECTIONS];
    }

    public char letter() {
        return name().charAt(0);
    }

    public int columnStep() {
        return columnStep;
    }

    public int rowStep() {
        return rowStep;
    }
}
