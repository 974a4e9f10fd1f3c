package deadwater.base.device;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A picture in inks, with 0,0 at the top left. Pixels outside it read dark and ignore writes. Not thread-safe; only
 * {@link #toString} allocates.
 */
public final class Canvas {
    // A pixel is a byte: its ink's ordinal, and two flags that let a driver gather eight pixels in one step.
    private static final int LIT_BIT = 7;
    private static final int BRIGHT_BIT = 6;
    private static final int ORDINAL_MASK = (1 << BRIGHT_BIT) - 1;

    private static final long LOWEST_BITS = 0x0101_0101_0101_0101L;

    /** Multiplying by this moves the lowest bit of each byte of a long into its highest byte, keeping their order. */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    private final int width;
    private final int height;
    private final byte[] inks;
    private final ByteBuffer eightAtATime;

    private String cutText = "";

    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        inks = new byte[width * height];
        eightAtATime = ByteBuffer.wrap(inks).order(ByteOrder.LITTLE_ENDIAN);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Notes that a text had no room to be drawn whole. */
    public void noteCut(String text) {
        cutText = text;
    }

    /** The last text of this picture that was cut, or empty. */
    public String cutText() {
        return cutText;
    }

    public void clear() {
        cutText = "";
        Arrays.fill(inks, pixel(Ink.DARK));
    }

    public void set(int x, int y, Ink ink) {
        if (contains(x, y)) {
            inks[y * width + x] = pixel(ink);
        }
    }

    public void fill(int left, int top, int columns, int lines, Ink ink) {
        int from = Math.max(left, 0);
        int to = Math.min(left + columns, width);
        for (int y = Math.max(top, 0); from < to && y < Math.min(top + lines, height); y++) {
            Arrays.fill(inks, y * width + from, y * width + to, pixel(ink));
        }
    }

    public Ink ink(int x, int y) {
        return contains(x, y) ? Ink.of(inks[y * width + x] & ORDINAL_MASK) : Ink.DARK;
    }

    public boolean isLit(int x, int y) {
        return contains(x, y) && inks[y * width + x] != 0;
    }

    /**
     * Which pixels of an 8x8 square are lit. Byte 0 is the top row, and bit 0 is its leftmost pixel. The square must
     * lie within the canvas.
     *
     * @param brightOnly whether to leave out the pixels in dim inks
     */
    public long block(int left, int top, boolean brightOnly) {
        int flag = brightOnly ? BRIGHT_BIT : LIT_BIT;
        long block = 0;
        for (int y = 0; y < Byte.SIZE; y++) {
            long flags = (eightAtATime.getLong((top + y) * width + left) >>> flag) & LOWEST_BITS;
            block |= ((flags * GATHER) >>> (Long.SIZE - Byte.SIZE)) << (y * Byte.SIZE);
        }
        return block;
    }

    /** Copies the picture of a canvas of the same size. */
    public void copyFrom(Canvas other) {
        System.arraycopy(other.inks, 0, inks, 0, inks.length);
    }

    /** Rows of {@code #} for a bright ink, {@code +} for a dim one and {@code .} for dark, each ended by a line feed. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder((width + 1) * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                text.append(!isLit(x, y) ? '.' : ink(x, y).isDim() ? '+' : '#');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static byte pixel(Ink ink) {
        if (ink == Ink.DARK) {
            return 0;
        }
        return (byte) (ink.ordinal() | (1 << LIT_BIT) | (ink.isDim() ? 0 : 1 << BRIGHT_BIT));
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
