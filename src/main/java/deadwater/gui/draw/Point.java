package deadwater.gui.draw;

/** A place in a picture. */
public record Point(double x, double y) {}
