package deadwater.gui.draw;

import java.util.List;

/** An outline, which gives its path to a {@link Tracer} when it is drawn. */
@FunctionalInterface
public interface Shape {
    /** The steps of a path, as every drawing library has them. */
    interface Tracer {
        void moveTo(double x, double y);

        void lineTo(double x, double y);

        void quadTo(double controlX, double controlY, double x, double y);

        void curveTo(double firstX, double firstY, double secondX, double secondY, double x, double y);

        void closePath();
    }

    void trace(Tracer tracer);

    static Shape circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    static Shape oval(double x, double y, double xRadius, double yRadius) {
        return closed(tracer -> {
            tracer.moveTo(x + xRadius, y);
            arc(tracer, x, y, xRadius, yRadius, 0, 360);
        });
    }

    static Shape rounded(double left, double top, double width, double height, double radius) {
        double across = Math.min(radius, width / 2);
        double down = Math.min(radius, height / 2);
        double right = left + width;
        double bottom = top + height;
        return closed(tracer -> {
            tracer.moveTo(left, top + down);
            arc(tracer, left + across, top + down, across, down, 180, 90);
            tracer.lineTo(right - across, top);
            arc(tracer, right - across, top + down, across, down, 270, 90);
            tracer.lineTo(right, bottom - down);
            arc(tracer, right - across, bottom - down, across, down, 0, 90);
            tracer.lineTo(left + across, bottom);
            arc(tracer, left + across, bottom - down, across, down, 90, 90);
        });
    }

    /** What rounding takes away from a box, and a hair more outside it. */
    static Shape corners(Box box, double radius) {
        Box outer = box.grown(1.5);
        // The outer edge is traced the other way round, which leaves the middle empty.
        return all(List.of(
                box.rounded(radius),
                polygon(
                        outer.left(),
                        outer.top(),
                        outer.left(),
                        outer.bottom(),
                        outer.right(),
                        outer.bottom(),
                        outer.right(),
                        outer.top())));
    }

    /** What lies between two circles about the origin. */
    static Shape ring(double inner, double outer) {
        // The hole is traced the other way round, which is what leaves it empty.
        return all(List.of(circle(0, 0, outer), oval(0, 0, inner, -inner)));
    }

    /** Part of a {@link #ring}. The angles are in degrees, clockwise from the right. */
    static Shape band(double inner, double outer, double from, double sweep) {
        double start = Math.toRadians(from);
        double end = Math.toRadians(from + sweep);
        return closed(tracer -> {
            tracer.moveTo(outer * Math.cos(start), outer * Math.sin(start));
            arc(tracer, 0, 0, outer, outer, from, sweep);
            tracer.lineTo(inner * Math.cos(end), inner * Math.sin(end));
            arc(tracer, 0, 0, inner, inner, from + sweep, -sweep);
        });
    }

    /** Straight lines through points given as x, y, x, y and so on. */
    static Shape line(double... points) {
        return tracer -> {
            tracer.moveTo(points[0], points[1]);
            for (int i = 2; i < points.length; i += 2) {
                tracer.lineTo(points[i], points[i + 1]);
            }
        };
    }

    static Shape polygon(double... points) {
        return closed(line(points));
    }

    /** A start, and then for each quadratic curve its control point and its end. */
    static Shape curve(double... points) {
        return tracer -> {
            tracer.moveTo(points[0], points[1]);
            for (int i = 2; i < points.length; i += 4) {
                tracer.quadTo(points[i], points[i + 1], points[i + 2], points[i + 3]);
            }
        };
    }

    /** A closed {@link #curve}. */
    static Shape blob(double... points) {
        return closed(curve(points));
    }

    /** Several shapes as one, so that no seam shows where they touch. */
    static Shape all(List<? extends Shape> shapes) {
        return tracer -> shapes.forEach(shape -> shape.trace(tracer));
    }

    private static Shape closed(Shape open) {
        return tracer -> {
            open.trace(tracer);
            tracer.closePath();
        };
    }

    /** Goes on along an ellipse about a point, with one cubic curve for each quarter turn or less. */
    private static void arc(
            Tracer tracer, double x, double y, double xRadius, double yRadius, double from, double sweep) {
        int curves = (int) Math.ceil(Math.abs(sweep) / 90);
        double step = Math.toRadians(sweep / curves);
        double handle = 4.0 / 3 * Math.tan(step / 4);
        for (int i = 0; i < curves; i++) {
            double start = Math.toRadians(from) + i * step;
            double startX = Math.cos(start);
            double startY = Math.sin(start);
            double endX = Math.cos(start + step);
            double endY = Math.sin(start + step);
            tracer.curveTo(
                    x + xRadius * (startX - handle * startY),
                    y + yRadius * (startY + handle * startX),
                    x + xRadius * (endX + handle * endY),
                    y + yRadius * (endY - handle * endX),
                    x + xRadius * endX,
                    y + yRadius * endY);
        }
    }
}
