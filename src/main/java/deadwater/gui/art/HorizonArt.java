package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.oval;
import static deadwater.gui.draw.Shape.polygon;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The background of each world's board. It is all faint, so that nothing in it is taken for a piece. */
final class HorizonArt {
    private static final Colour SHADOW = Colour.BLACK.faded(0.24);
    private static final Colour GLEAM = Colour.FOAM.faded(0.09);
    // The fractional parts of the multiples of these two numbers scatter points evenly, and always alike.
    private static final double SCATTER_ACROSS = 0.7548777;
    private static final double SCATTER_DOWN = 0.5698403;

    private HorizonArt() {}

    static void sunlight(Pen pen, double width, double height) {
        Paint light = new Paint.Vertical(0, GLEAM, height * 0.8, Colour.FOAM.faded(0));
        for (int ray = 0; ray < 5; ray++) {
            double x = width * (0.2 + 0.19 * ray);
            double breadth = 24 + 17 * (ray * 2 % 3);
            pen.fill(light, polygon(x, 0, x + breadth, 0, x + 2.4 * breadth - 220, height, x - 220, height));
        }
    }

    static void reef(Pen pen, double width, double height) {
        sunlight(pen, width, height);
        Shape branches = Shape.all(List.of(
                line(0, 0, 0, -1), curve(0, -0.2, -0.4, -0.3, -0.36, -0.76), curve(0, -0.4, 0.34, -0.44, 0.3, -0.86)));
        along(pen, width, height, 105, 120, at -> at.stroke(SHADOW, 0.13, branches));
    }

    static void kelp(Pen pen, double width, double height) {
        Shape frond = curve(0, 0, -0.06, -0.17, 0, -0.33, 0.06, -0.5, 0, -0.66, -0.06, -0.83, 0.01, -1);
        along(pen, width, height, 62, 0.75 * height, at -> at.stroke(SHADOW, 0.035, frond));
    }

    static void wreck(Pen pen, double width, double height) {
        Shape hull = polygon(-0.48, -0.3, -0.26, -0.3, -0.24, -0.22, 0.3, -0.22, 0.52, -0.3, 0.34, 0.1, -0.4, 0.1);
        pen.at(width / 2, height, height, -0.16, ship -> {
            ship.fill(SHADOW, hull);
            mast(ship, -0.14);
            mast(ship, 0.2);
        });
    }

    private static void mast(Pen pen, double x) {
        pen.stroke(SHADOW, 0.018, Shape.all(List.of(line(x, -0.23, x, -0.88), line(x - 0.14, -0.76, x + 0.14, -0.76))));
        pen.fill(GLEAM, polygon(x - 0.13, -0.74, x + 0.13, -0.74, x + 0.15, -0.46, x + 0.04, -0.54, x - 0.14, -0.42));
    }

    static void icicles(Pen pen, double width, double height) {
        along(pen, width, 0, 44, 130, at -> at.fill(GLEAM, polygon(-0.22, 0, 0.22, 0, 0, 1)));
        Shape iceberg = polygon(-0.8, 0, -0.2, -1, 0.1, -0.6, 0.3, -0.75, 0.8, 0);
        along(pen, width, height, 130, 150, at -> at.fill(GLEAM, iceberg));
    }

    static void tentacles(Pen pen, double width, double height) {
        Shape arm = curve(
                0, 0, 0.14, -0.3, 0, -0.55, -0.14, -0.85, 0.06, -0.95, 0.24, -0.98, 0.2, -0.82, 0.16, -0.74, 0.1, -0.8);
        along(pen, width, height, 150, 0.62 * height, at -> {
            at.stroke(SHADOW, 0.085, arm);
            at.stroke(GLEAM, 0.035, arm, 0.001, 0.07);
        });
    }

    static void bones(Pen pen, double width, double height) {
        Shape skeleton = Shape.all(List.of(
                line(-1, 0, 0.5, 0),
                polygon(0.5, -0.3, 1, 0, 0.5, 0.3),
                line(-1.25, -0.28, -1, 0, -1.25, 0.28),
                line(-0.7, -0.2, -0.6, 0, -0.7, 0.2),
                line(-0.35, -0.3, -0.25, 0, -0.35, 0.3),
                line(0, -0.36, 0.1, 0, 0, 0.36)));
        scattered(pen, width, height, 14, 34, (at, i) -> at.turned(i, turned -> turned.stroke(GLEAM, 0.1, skeleton)));
    }

    static void shoal(Pen pen, double width, double height) {
        Shape fish = Shape.all(List.of(oval(0, 0, 1, 0.4), polygon(-1, 0, -1.6, -0.45, -1.6, 0.45)));
        scattered(pen, width, height, 110, 10, (at, i) -> at.turned(-0.3, turned -> turned.fill(GLEAM, fish)));
    }

    static void columns(Pen pen, double width, double height) {
        along(pen, width, height, 145, 0.8 * height, at -> {
            at.fill(SHADOW, new Box(-0.045, -0.95, 0.09, 0.95));
            at.fill(SHADOW, polygon(-0.09, -1, 0.09, -1, 0.07, -0.95, -0.07, -0.95));
            at.bothSides(side -> side.stroke(GLEAM, 0.006, line(0.018, -0.92, 0.018, 0)));
        });
    }

    static void vents(Pen pen, double width, double height) {
        along(pen, width, height, 190, 190, at -> {
            at.fill(SHADOW, polygon(-0.7, 0, -0.12, -1, 0.12, -1, 0.7, 0));
            for (int puff = 1; puff <= 4; puff++) {
                at.fill(SHADOW, oval(0.04 * puff * puff, -1 - 0.3 * puff, 0.1 + 0.07 * puff, 0.11));
            }
        });
    }

    static void glimmers(Pen pen, double width, double height) {
        Paint glow = new Paint.Radial(0, 0, 1, Colour.FOAM.faded(0.3), Colour.FOAM.faded(0));
        scattered(pen, width, height, 70, 7, (at, i) -> at.fill(glow, circle(0, 0, 1)));
    }

    /** Stands copies of a drawing along a line. The tallest has this size, and the others a little less. */
    private static void along(Pen pen, double width, double y, double spacing, double size, Consumer<Pen> drawing) {
        for (int i = 0; (i - 0.5) * spacing < width; i++) {
            pen.at((i + 0.2) * spacing, y, size * (1 - 0.45 * (i * SCATTER_DOWN % 1)), drawing);
        }
    }

    private static void scattered(
            Pen pen, double width, double height, int count, double size, ObjIntConsumer<Pen> drawing) {
        for (int i = 1; i <= count; i++) {
            int index = i;
            double x = width * (i * SCATTER_ACROSS % 1);
            double y = height * (i * SCATTER_DOWN % 1);
            pen.at(x, y, size * (1 - 0.2 * (i % 3)), at -> drawing.accept(at, index));
        }
    }
}
