package deadwater.gui.art;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;
import java.util.List;
import java.util.function.Consumer;

/** The places on the map: the surface where the journey starts, and each world's name, seabed and inhabitants. */
public final class PlaceArt {
    private static final Shape WAVE = PathData.parse("M0 0 Q14 -9 28 0 42 9 56 0");
    private static final Shape UNDER_WAVE = PathData.parse("M0 0 Q14 -9 28 0 42 9 56 0 L57 0 57 20 0 20 Z");
    private static final Shape BOAT = PathData.parse("M-26 -9 28 -12 Q24 4 14 4 L-18 4 Z");
    private static final Shape SAILS = PathData.parse("M0 -14 0 -48 Q16 -34 20 -16 Z M-4 -14 -4 -40 -20 -13 Z");

    private static final Colour SNOW = new Colour(0xd5effa);

    private PlaceArt() {}

    /** Empty for the open sea, where own levels and packs are. */
    public static String name(Scenery scenery) {
        return switch (scenery) {
            case OPEN_SEA -> "";
            case SHARK -> Text.GUI_PLACE_SHARK.get();
            case ZOMBIE -> Text.GUI_PLACE_ZOMBIE.get();
            case BOTH -> Text.GUI_PLACE_BOTH.get();
            case SLIDE -> Text.GUI_PLACE_SLIDE.get();
            case GRAB -> Text.GUI_PLACE_GRAB.get();
            case HUNGRY -> Text.GUI_PLACE_HUNGRY.get();
            case CROWD -> Text.GUI_PLACE_CROWD.get();
            case GATE -> Text.GUI_PLACE_GATE.get();
            case MIX -> Text.GUI_PLACE_MIX.get();
            case DEEP -> Text.GUI_PLACE_DEEP.get();
        };
    }

    /** The sky, down to the waves, and the diver's boat. */
    public static void drawSurface(Pen pen, double width, double height, double boatX) {
        double level = height - 10;
        pen.fill(
                new Paint.Vertical(0, new Colour(0xffb45a), level, new Colour(0xffe9a0)), new Box(0, 0, width, height));
        pen.at(boatX, level - 2, 1, at -> {
            at.fill(Colour.WHITE, SAILS);
            at.stroke(Colour.INK, 1.5, SAILS);
            at.fill(Colour.INK, BOAT);
        });
        for (double x = 0; x < width; x += 56) {
            pen.at(x, level, 1, at -> {
                at.fill(Scenery.SHARK.shallows(), UNDER_WAVE);
                at.stroke(Colour.WHITE, 2.5, WAVE);
            });
        }
    }

    /** The ground along the bottom of water of this size, with the world's walls and inhabitants on it. */
    public static void drawSeabed(Pen pen, Scenery scenery, double width, double height) {
        for (int i = 0; 90 + i * 47 < width; i++) {
            int variety = i + scenery.ordinal();
            if (variety % 4 != 1) {
                double size = 20 + 6 * (variety * 2 % 3);
                pen.at(90 + i * 47, height - 8 - size / 3, size, at -> drawStone(at, scenery, variety));
            }
        }
        Colour ground = scenery == Scenery.SLIDE ? SNOW : scenery.ground();
        for (int i = 0; (i - 1) * 110 < width; i++) {
            pen.fill(ground, Shape.oval(i * 110 + 17 * (scenery.ordinal() % 3), height + 6, 90, 17 + 3 * (i % 3)));
        }
        pen.at(width * 0.72, height - 28, 46, at -> drawInhabitants(at, scenery));
    }

    private static void drawStone(Pen pen, Scenery scenery, int variety) {
        if (scenery == Scenery.SLIDE) {
            // Its walls are dark to stand out on ice, and would be lost in the water.
            pen.at(0, -0.2, 1.3, at -> WallArt.crystal(at, SNOW.darker(), variety));
        } else {
            scenery.drawWall(pen, variety);
        }
    }

    private static void drawInhabitants(Pen pen, Scenery scenery) {
        List<Consumer<Pen>> inhabitants = switch (scenery) {
            case OPEN_SEA -> List.of();
            case SHARK -> List.of(shark(false));
            case ZOMBIE -> List.of(zombie(false));
            case BOTH -> List.of(zombie(false), shark(false));
            case SLIDE -> List.of(at -> Symbol.SLIDE.draw(at, 0, -0.1, 0.7, Colour.WHITE));
            case GRAB -> List.of(zombie(true));
            case HUNGRY -> List.of(zombie(false), shark(true));
            case CROWD -> List.of(zombie(false), zombie(false), zombie(false));
            case GATE -> List.of(at -> GateArt.drawGate(at, false));
            case MIX -> List.of(zombie(true), shark(true));
            case DEEP -> List.of(ExitArt::drawLight);
        };
        for (int i = 0; i < inhabitants.size(); i++) {
            pen.at(i - (inhabitants.size() - 1) / 2.0, 0, 1, inhabitants.get(i));
        }
        if (scenery == Scenery.DEEP) {
            ExitArt.draw(pen, 0);
        }
    }

    private static Consumer<Pen> shark(boolean hungry) {
        return pen -> pen.at(0, -0.1, 1.2, at -> SharkArt.draw(at, Move.LEFT, hungry, 0));
    }

    private static Consumer<Pen> zombie(boolean grabs) {
        return pen -> ZombieArt.draw(pen, grabs, 0);
    }
}
