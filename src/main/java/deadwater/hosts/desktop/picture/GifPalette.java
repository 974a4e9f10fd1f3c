package deadwater.hosts.desktop.picture;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The colours of one picture of a GIF, which can have only 256. Similar colours are counted together, and the commonest
 * are kept. ImageIO's own choice would dither, which makes glowing LEDs speckled and the file many times larger.
 */
final class GifPalette {
    static final int TRANSPARENT = 0;

    private static final int MOST_COLOURS = 255;

    /** Colours are similar if the highest five bits of their red, green and blue agree. */
    private static final int GROUPS = 1 << 15;

    private final int[] colours;
    private final int[] indexOfGroup = new int[GROUPS];

    /** @param pixels as 0xRRGGBB, or negative where the picture is transparent */
    GifPalette(int[] pixels) {
        int[] counts = new int[GROUPS];
        int[] examples = new int[GROUPS];
        for (int pixel : pixels) {
            if (pixel >= 0) {
                counts[group(pixel)]++;
                examples[group(pixel)] = pixel;
            }
        }
        IntStream commonest = IntStream.range(0, GROUPS)
                .filter(group -> counts[group] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(group -> -counts[group]))
                .limit(MOST_COLOURS)
                .mapToInt(group -> examples[group]);
        colours = IntStream.concat(IntStream.of(0), commonest).toArray();
    }

    IndexColorModel model() {
        // A GIF's table has a power of two of entries.
        int[] table = Arrays.copyOf(colours, Math.max(4, Integer.highestOneBit(2 * colours.length - 1)));
        return new IndexColorModel(Byte.SIZE, table.length, table, 0, false, TRANSPARENT, DataBuffer.TYPE_BYTE);
    }

    int indexOf(int pixel) {
        if (pixel < 0) {
            return TRANSPARENT;
        }
        if (indexOfGroup[group(pixel)] == TRANSPARENT) {
            indexOfGroup[group(pixel)] = nearest(pixel);
        }
        return indexOfGroup[group(pixel)];
    }

    private int nearest(int pixel) {
        int best = 1;
        for (int index = 2; index < colours.length; index++) {
            best = distance(pixel, colours[index]) < distance(pixel, colours[best]) ? index : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift <= 2 * Byte.SIZE; shift += Byte.SIZE) {
            int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    private static int group(int pixel) {
        return (pixel >> 9 & 0x7C00) | (pixel >> 6 & 0x03E0) | (pixel >> 3 & 0x001F);
    }
}
