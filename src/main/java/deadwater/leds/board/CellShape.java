package deadwater.leds.board;

/** The sizes in which sprites are drawn, in pixels before any scaling. */
enum CellShape {
    POINT(1, 1),
    /** For a strip, which has length to spare but no height. */
    WIDE(4, 1),
    TALL(1, 4),
    SQUARE(2, 2),
    SIGN(3, 3),
    PICTURE(8, 8);

    final int width;
    final int height;

    CellShape(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Whether a cell has four pixels. Each kind of thing then lights a different number or arrangement of them. */
    boolean hasFourPixels() {
        return width * height == 4;
    }

    /** Whether a sprite has room for an outline, and always has a gap around it. */
    boolean isRoomy() {
        return width * height > 4;
    }

    boolean isOnePixelThin() {
        return width == 1 || height == 1;
    }
}
