package deadwater.gui.art;

import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.polygon;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;

/** A drowned sailor, one unit tall about the origin. One that grabs is purple, and has its claws up. */
public final class ZombieArt {
    public static final Colour GRABBER_SKIN = new Colour(0xc493f5);

    private static final Colour SHIRT = new Colour(0xe4e9df);
    private static final Colour NAVY = new Colour(0x34508c);
    private static final Colour WEED = new Colour(0x2c8a4a);
    private static final Shape TORSO =
            polygon(-0.14, 0.04, 0.14, 0.04, 0.17, 0.33, 0.09, 0.28, 0.03, 0.34, -0.04, 0.28, -0.1, 0.34, -0.17, 0.3);
    private static final Shape CLAW =
            polygon(-0.04, 0.05, -0.1, -0.12, -0.035, -0.05, 0, -0.17, 0.035, -0.05, 0.1, -0.12, 0.04, 0.05);
    private static final Shape HAIR = blob(
            -0.25, -0.17, -0.3, -0.44, -0.02, -0.42, 0.1, -0.43, 0.12, -0.36, 0.02, -0.29, -0.05, -0.34, -0.1, -0.26,
            -0.16, -0.31, -0.18, -0.2, -0.25, -0.17);

    private ZombieArt() {}

    public static void draw(Pen pen, boolean grabs, double seconds) {
        Colour skin = grabs ? GRABBER_SKIN : Colour.SLIME;
        pen.turned(0.09 * Math.sin(seconds * 2.2), swaying -> {
            swaying.bothSides(side -> {
                side.limb(NAVY, 0.08, line(0.07, 0.28, 0.09, 0.4));
                drawArm(side, skin, grabs, 0.025 * Math.sin(seconds * 4.4));
            });
            swaying.part(SHIRT, TORSO);
            swaying.stroke(NAVY, 0.035, line(-0.125, 0.15, 0.125, 0.15));
            swaying.stroke(NAVY, 0.035, line(-0.135, 0.23, 0.135, 0.23));
            swaying.turned(0.12, head -> drawHead(head, skin, grabs));
        });
    }

    private static void drawArm(Pen pen, Colour skin, boolean grabs, double reach) {
        if (grabs) {
            pen.limb(skin, 0.06, curve(0.12, 0.13, 0.36, 0.17, 0.36, -0.04 + reach));
            pen.at(0.36, -0.05 + reach, 1, hand -> hand.part(skin, CLAW));
        } else {
            pen.limb(skin, 0.06, line(0.12, 0.12, 0.33, 0.12 + reach, 0.36, 0.2 + reach));
        }
    }

    private static void drawHead(Pen pen, Colour skin, boolean grabs) {
        Colour eyes = grabs ? new Colour(0xff4545) : new Colour(0xfffbe0);
        pen.part(skin, rounded(-0.24, -0.38, 0.46, 0.46, 0.16));
        pen.part(WEED, HAIR);
        pen.part(eyes, circle(-0.1, -0.16, 0.055));
        pen.part(eyes, circle(0.085, -0.18, 0.08));
        pen.fill(INK, circle(-0.11, -0.15, 0.02));
        pen.fill(INK, circle(0.1, -0.19, 0.026));
        if (grabs) {
            pen.stroke(INK, 0.028, line(-0.17, -0.25, -0.01, -0.19, 0.16, -0.29));
            pen.part(INK, rounded(-0.1, -0.06, 0.18, 0.08, 0.035));
            pen.fill(Colour.WHITE, polygon(-0.08, -0.06, -0.05, 0, -0.01, -0.06, 0.03, 0, 0.06, -0.06));
        } else {
            pen.stroke(INK, 0.018, line(-0.12, -0.02, 0.1, -0.01));
            for (int stitch = -1; stitch <= 1; stitch++) {
                pen.stroke(INK, 0.014, line(0.06 * stitch - 0.01, -0.045, 0.06 * stitch - 0.015, 0.015));
            }
        }
    }
}
