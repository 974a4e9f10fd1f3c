package deadwater.gui.art;

import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.oval;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;
import deadwater.rules.Outcome;

/** The player: a diver in a brass helmet, one unit tall about the origin. */
public final class DiverArt {
    private static final Colour SUIT = new Colour(0xff7f32);
    private static final Colour BRASS = new Colour(0xffcb47);
    private static final Colour DARK_BRASS = new Colour(0xc98a1e);
    private static final Colour FACE = new Colour(0xffe9d2);
    // Idle motion stops on a whole second, so a blink falls between two.
    private static final double BLINK_EVERY_SECONDS = 4;

    private DiverArt() {}

    public static void draw(Pen pen, Move heading, Outcome outcome, double seconds) {
        double kick = 0.025 * Math.sin(seconds * 4);
        double hands = outcome == Outcome.PLAYING ? 0.24 + kick : -0.02;
        Shape flipper =
                blob(0.03, 0.3, 0, 0.45, 0.08, 0.44, 0.2 + kick, 0.46, 0.23 + kick, 0.4, 0.15, 0.36, 0.12, 0.28);
        pen.bothSides(side -> {
            side.part(BRASS, flipper);
            side.limb(SUIT, 0.07, curve(0.1, 0.14, 0.24, 0.15, 0.31, hands));
        });
        pen.part(SUIT, rounded(-0.15, 0.05, 0.3, 0.29, 0.09));
        pen.part(DARK_BRASS, rounded(-0.18, 0.07, 0.36, 0.09, 0.04));
        pen.part(DARK_BRASS, rounded(-0.06, -0.45, 0.12, 0.1, 0.025));
        pen.part(DARK_BRASS, rounded(-0.31, -0.21, 0.62, 0.14, 0.04));
        pen.part(BRASS, circle(0, -0.14, 0.26));
        pen.stroke(Colour.WHITE.faded(0.75), 0.025, curve(-0.2, -0.23, -0.16, -0.32, -0.08, -0.35));
        double faceY = -0.13 + 0.03 * heading.rowStep();
        pen.at(0.04 * heading.columnStep(), faceY, 1, face -> drawFace(face, outcome, seconds));
    }

    private static void drawFace(Pen pen, Outcome outcome, double seconds) {
        pen.part(DARK_BRASS, circle(0, 0, 0.185));
        pen.part(FACE, circle(0, 0, 0.15));
        pen.bothSides(side -> {
            side.fill(Colour.DANGER.faded(0.5), oval(0.09, 0.045, 0.028, 0.018));
            switch (outcome) {
                case PLAYING ->
                    side.fill(
                            INK,
                            oval(
                                    0.058,
                                    -0.02,
                                    0.024,
                                    Math.abs(seconds % BLINK_EVERY_SECONDS - 3.5) < 0.1 ? 0.008 : 0.036));
                case WON -> side.stroke(INK, 0.02, curve(0.03, -0.01, 0.06, -0.07, 0.09, -0.01));
                case CAUGHT -> side.stroke(INK, 0.02, line(0.09, -0.055, 0.035, -0.02, 0.09, 0.01));
            }
        });
        pen.stroke(INK, 0.018, curve(-0.035, 0.06, 0, outcome == Outcome.CAUGHT ? 0.03 : 0.1, 0.035, 0.06));
    }
}
