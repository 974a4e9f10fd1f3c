package deadwater.leds.board;

/** Where a board's columns, or its rows, fall along one side of a panel. All lengths are in pixels. */
final class Axis {
    // Room for two lines of two digits, or one line of four.
    private static final int SCORE_PIXELS = 15;

    private final int pitch;
    private final int sprite;
    private final int board;
    private final int view;
    private int origin;

    /**
     * @param pitch the distance from one cell to the next
     * @param side the panel's length along this axis
     * @param otherSide its length along the other
     */
    Axis(int cells, int pitch, int sprite, int side, int otherSide) {
        this.pitch = pitch;
        this.sprite = sprite;
        board = (cells - 1) * pitch + sprite;
        int framed = board + 2 * margin();
        // A long panel gives its far end to the score, if the board leaves room.
        view = side >= 2 * otherSide && side - framed >= SCORE_PIXELS ? Math.max(framed, otherSide) : side;
        centreOn(0);
    }

    /** Scrolls a board that does not fit, so that this column or row is as near the middle as it can be. */
    void centreOn(float cell) {
        int centred = view / 2 - Math.round(cell * pitch);
        origin = board <= view ? (view - board) / 2 : Math.max(view - board - margin(), Math.min(margin(), centred));
    }

    /** Where a sprite in this column or row starts. */
    int start(float cell) {
        return origin + Math.round(cell * pitch);
    }

    /** The first column or row that is in view. */
    int firstInView() {
        return Math.max(0, -origin / pitch);
    }

    /** No column or row from this one on is in view. */
    int endOfView() {
        return (view - origin) / pitch + 1;
    }

    int sprite() {
        return sprite;
    }

    /** The dark pixels between a sprite and a solid wall. */
    int clearance() {
        return (pitch - sprite + 1) / 2;
    }

    /** From the outermost sprites to the outside of the border. */
    int margin() {
        return clearance() + 1;
    }

    int board() {
        return board;
    }

    /** The part of the panel that belongs to the board. */
    int view() {
        return view;
    }
}
