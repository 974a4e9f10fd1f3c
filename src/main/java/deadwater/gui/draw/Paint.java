package deadwater.gui.draw;

/** What a shape is filled with. Beyond its ends, a gradient keeps their colours. */
public sealed interface Paint permits Colour, Paint.Vertical, Paint.Radial {
    /** Changes from one height to another. */
    record Vertical(double top, Colour above, double bottom, Colour below) implements Paint {}

    /** Changes from the middle of a circle to its rim. */
    record Radial(double x, double y, double radius, Colour middle, Colour rim) implements Paint {}
}
