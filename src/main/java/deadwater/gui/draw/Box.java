package deadwater.gui.draw;

/** An upright rectangle. */
public record Box(double left, double top, double width, double height) implements Shape {
    public static Box square(double centreX, double centreY, double side) {
        return new Box(centreX - side / 2, centreY - side / 2, side, side);
    }

    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public double centreX() {
        return left + width / 2;
    }

    public double centreY() {
        return top + height / 2;
    }

    public boolean contains(Point point) {
        return point.x() >= left && point.x() < right() && point.y() >= top && point.y() < bottom();
    }

    public Box moved(double across, double down) {
        return new Box(left + across, top + down, width, height);
    }

    /** The part that lies in another box too, which may have no width or no height. */
    public Box within(Box other) {
        double newLeft = Math.max(other.left, Math.min(left, other.right()));
        double newTop = Math.max(other.top, Math.min(top, other.bottom()));
        return new Box(
                newLeft,
                newTop,
                Math.max(0, Math.min(right(), other.right()) - newLeft),
                Math.max(0, Math.min(bottom(), other.bottom()) - newTop));
    }

    public Box grown(double margin) {
        return new Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
    }

    /** A box of another size with the same centre. */
    public Box resized(double newWidth, double newHeight) {
        return new Box(centreX() - newWidth / 2, centreY() - newHeight / 2, newWidth, newHeight);
    }

    public Shape rounded(double radius) {
        return Shape.rounded(left, top, width, height, radius);
    }

    @Override
    public void trace(Tracer tracer) {
        Shape.polygon(left, top, right(), top, right(), bottom(), left, bottom())
                .trace(tracer);
    }
}
