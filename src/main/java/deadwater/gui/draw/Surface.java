package deadwater.gui.draw;

/**
 * All that drawing needs of a host, be that Java2D or a browser's canvas. Edges are smooth, y runs downwards, and lengths
 * are in the units of the transform in force. Painters draw through a {@link Pen}.
 */
public interface Surface {
    /** Fills by the non-zero winding rule. */
    void fill(Paint paint, Shape shape);

    /** Draws a line with round ends and corners. The dashes are as for {@link Pen#stroke}. */
    void stroke(Paint paint, double width, Shape shape, double[] dashes);

    /** Writes in a bold sans-serif, from a point on the baseline. */
    void text(String words, double size, Colour colour, double x, double y);

    double textWidth(String words, double size);

    /** Runs a drawing in which the point x, y stands for what is now {@code ax + cy + e, bx + dy + f}. */
    void transformed(double a, double b, double c, double d, double e, double f, Runnable drawing);

    /** Runs a drawing that leaves no mark outside a shape. */
    void clipped(Shape shape, Runnable drawing);

    /** The screen's real pixels to one unit, HiDPI included. */
    double pixelsPerUnit();

    /** Whether any of an area is being painted. A host that always paints everything says yes. */
    boolean reaches(Box area);

    /** A clear surface off the screen, of this many real pixels and with one unit to each. */
    Surface layer(int width, int height);

    /** Whether a {@link #layer} has been wiped, as a browser's is when its GPU is reset. */
    default boolean isLost() {
        return false;
    }

    /** Centres a {@link #layer} on a point, one of its pixels to one of the screen's, so that it stays sharp. */
    void stamp(Surface layer, double x, double y);

    /** Centres ready-made pixels on a point in the same way. */
    void stamp(Pixels pixels, double x, double y);

    /** An opaque image, row by row, as 0xRRGGBB. */
    @SuppressWarnings("ArrayRecordComponent") // A copy for every frame would cost too much, and none is compared.
    record Pixels(int width, int height, int[] rgb) {}
}
