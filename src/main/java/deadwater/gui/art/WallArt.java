package deadwater.gui.art;

import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.polygon;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;

/** Each world's wall. All are solid and dull, and none is a plain disc, so that shape alone tells one from a bubble. */
final class WallArt {
    private static final Colour WEED = new Colour(0x2fa585);
    private static final Colour EMBER = new Colour(0xd9702a);
    private static final Shape BOULDER = blob(
            -0.42, 0.05, -0.45, -0.3, -0.16, -0.38, 0.1, -0.48, 0.3, -0.3, 0.48, -0.14, 0.41, 0.12, 0.36, 0.42, 0.04,
            0.41, -0.38, 0.44, -0.42, 0.05);
    private static final Shape BARREL =
            polygon(-0.29, -0.44, 0.29, -0.44, 0.4, -0.16, 0.4, 0.16, 0.29, 0.44, -0.29, 0.44, -0.4, 0.16, -0.4, -0.16);
    private static final Shape CRAG =
            polygon(-0.38, -0.18, -0.2, -0.4, 0.2, -0.42, 0.38, -0.16, 0.44, 0.24, 0.3, 0.41, -0.32, 0.42, -0.44, 0.22);
    private static final Shape SNOW = PathData.parse("M-0.4 -0.16 Q-0.34 -0.44 0 -0.44 0.34 -0.46 0.4 -0.16 0.3 -0.06"
            + " 0.2 -0.18 0.08 -0.02 -0.06 -0.18 -0.26 -0.04 -0.4 -0.16 Z");

    private WallArt() {}

    static void rock(Pen pen, Colour colour, int variety) {
        pen.turned(variety * 1.3, turned -> turned.part(colour, BOULDER));
        pen.stroke(colour.brighter(), 0.05, curve(-0.28, -0.1, -0.24, -0.27, -0.04, -0.29));
        pen.fill(colour.darker(), circle(0.14, 0.1, 0.08));
        pen.fill(colour.darker(), circle(-0.08, 0.2, 0.045));
        if (variety % 4 == 0) {
            pen.stroke(WEED, 0.045, curve(0.2, 0.3, 0.1, 0.15, 0.2, 0.02, 0.3, -0.1, 0.22, -0.24));
            pen.stroke(WEED, 0.04, curve(0.28, 0.3, 0.38, 0.2, 0.33, 0.1, 0.3, 0.02, 0.37, -0.06));
        }
    }

    static void coral(Pen pen, Colour colour, int variety) {
        pen.turned(variety * 1.3, turned -> turned.part(colour, BOULDER));
        pen.turned(variety, turned -> {
            for (int fold = -1; fold <= 1; fold++) {
                double y = 0.19 * fold;
                turned.stroke(colour.darker(), 0.05, curve(-0.26, y, -0.13, y - 0.14, 0, y, 0.13, y + 0.14, 0.26, y));
            }
        });
    }

    static void tombstone(Pen pen, Colour colour, int variety) {
        pen.turned(0.07 * (variety % 3 - 1), leaning -> {
            leaning.part(colour, rounded(-0.34, -0.44, 0.68, 0.84, 0.26));
            for (int row = 0; row < 3; row++) {
                double half = row == 0 ? 0.1 : 0.18;
                leaning.stroke(colour.darker(), 0.05, line(-half, 0.14 * row - 0.2, half, 0.14 * row - 0.2));
            }
        });
        pen.part(colour.darker(), rounded(-0.44, 0.24, 0.88, 0.2, 0.04));
    }

    static void crate(Pen pen, Colour colour, int variety) {
        pen.turned(variety % 2 * Math.PI / 2, turned -> {
            turned.part(colour, rounded(-0.42, -0.42, 0.84, 0.84, 0.03));
            turned.part(colour.darker(), rounded(-0.3, -0.3, 0.6, 0.6, 0.01));
            turned.part(colour, polygon(-0.3, 0.3, -0.3, 0.19, 0.19, -0.3, 0.3, -0.3, 0.3, -0.19, -0.19, 0.3));
        });
    }

    /** Dark, because it stands on ice. */
    static void snowyRock(Pen pen, Colour colour, int variety) {
        pen.turned(0.1 * (variety % 3 - 1), leaning -> {
            leaning.part(colour, CRAG);
            leaning.fill(colour.darker(), polygon(0.1, -0.1, 0.37, -0.15, 0.43, 0.24, 0.3, 0.4, -0.02, 0.41));
            leaning.part(Colour.WHITE, SNOW);
        });
    }

    static void urchin(Pen pen, Colour colour, int variety) {
        int spines = 12;
        double[] outline = new double[4 * spines];
        for (int i = 0; i < 2 * spines; i++) {
            double radius = i % 2 == 0 ? 0.5 : 0.3;
            outline[2 * i] = radius * Math.cos(variety + i * Math.PI / spines);
            outline[2 * i + 1] = radius * Math.sin(variety + i * Math.PI / spines);
        }
        pen.fill(colour, polygon(outline));
        pen.stroke(colour.brighter().brighter(), 0.022, polygon(outline));
        pen.fill(colour.darker(), circle(0, 0, 0.14));
    }

    static void tooth(Pen pen, Colour colour, int variety) {
        pen.turned(0.12 * (variety % 3 - 1), leaning -> {
            leaning.part(colour, polygon(-0.4, -0.24, 0.4, -0.24, 0.24, 0.14, 0, 0.47, -0.24, 0.14));
            leaning.part(colour.darker(), rounded(-0.44, -0.42, 0.88, 0.24, 0.11));
            leaning.stroke(colour.darker(), 0.035, line(0, -0.08, 0, 0.2));
        });
    }

    static void barrel(Pen pen, Colour colour, int variety) {
        pen.turned(variety % 5 == 0 ? Math.PI / 2 : 0, turned -> {
            turned.part(colour, BARREL);
            turned.bothSides(side -> side.stroke(colour.darker(), 0.025, curve(0.1, -0.42, 0.18, 0, 0.1, 0.42)));
            turned.stroke(colour.brighter(), 0.06, line(-0.35, -0.22, 0.35, -0.22));
            turned.stroke(colour.brighter(), 0.06, line(-0.35, 0.22, 0.35, 0.22));
        });
    }

    static void masonry(Pen pen, Colour colour, int variety) {
        for (int course = 0; course < 3; course++) {
            double top = 0.3 * course - 0.45;
            double joint = (course + variety) % 2 == 0 ? 0.32 : 0.58;
            pen.part(colour, rounded(-0.45, top, joint, 0.3, 0.04));
            pen.part(colour.darker(), rounded(joint - 0.45, top, 0.9 - joint, 0.3, 0.04));
        }
    }

    static void basalt(Pen pen, Colour colour, int variety) {
        pen.turned(variety * Math.PI / 3, turned -> {
            double[] outline = {0.47, 0, 0.235, 0.41, -0.235, 0.41, -0.47, 0, -0.235, -0.41, 0.235, -0.41};
            turned.fill(colour, polygon(outline));
            turned.stroke(colour.brighter(), 0.03, polygon(outline));
            turned.stroke(EMBER, 0.03, line(-0.26, -0.14, -0.06, -0.04, 0.02, 0.14, 0.2, 0.2));
        });
    }

    static void crystal(Pen pen, Colour colour, int variety) {
        Shape outline = polygon(-0.13, 0, -0.18, -0.62, 0, -0.87, 0.18, -0.62, 0.13, 0);
        for (int shard : new int[] {-1, 1, 0}) {
            pen.at(0.1 * shard, 0.42, shard == 0 ? 1 : 0.8, 0.36 * shard + 0.05 * (variety % 3 - 1), foot -> {
                foot.fill(colour, outline);
                foot.stroke(colour.brighter().brighter(), 0.025, outline);
            });
        }
    }
}
