package deadwater.gui.editor;

import deadwater.game.editor.Piece;
import deadwater.gui.art.DiverArt;
import deadwater.gui.art.ExitArt;
import deadwater.gui.art.GateArt;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SharkArt;
import deadwater.gui.art.ZombieArt;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Rules;

/** Each piece as it looks on the board, one unit across about the origin. */
final class PieceArt {
    private PieceArt() {}

    static void draw(Pen pen, Piece piece, Rules rules) {
        switch (piece) {
            case WALL -> Scenery.OPEN_SEA.drawWall(pen, 0);
            case WATER -> pen.turned(-0.6, PieceArt::drawRubber);
            case SHARK -> SharkArt.draw(pen, rules.hungry(), 0);
            case ZOMBIE -> ZombieArt.draw(pen, rules.grab(), 0);
            case PLAYER -> DiverArt.draw(pen, Move.WAIT, Outcome.PLAYING, 0);
            case EXIT -> ExitArt.draw(pen, 0);
            case PLATE -> GateArt.drawPlate(pen, false);
            case GATE -> GateArt.drawGate(pen, false);
        }
    }

    private static void drawRubber(Pen pen) {
        pen.part(Colour.DANGER, Shape.rounded(-0.42, -0.19, 0.84, 0.38, 0.08));
        pen.part(Colour.WHITE, Shape.rounded(-0.12, -0.21, 0.56, 0.42, 0.03));
    }
}
