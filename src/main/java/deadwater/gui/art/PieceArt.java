package deadwater.gui.art;

import deadwater.game.editor.Piece;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Rules;

/** Each piece as it looks on the board before a move, one unit across about the origin. */
public final class PieceArt {
    private PieceArt() {}

    public static void draw(Pen pen, Piece piece, Rules rules, double seconds) {
        switch (piece) {
            case WALL -> Scenery.OPEN_SEA.drawWall(pen, 0);
            case WATER -> pen.turned(-0.6, PieceArt::drawEraser);
            case SHARK -> SharkArt.draw(pen, rules.hungry(), seconds);
            case ZOMBIE -> ZombieArt.draw(pen, rules.grab(), seconds);
            case PLAYER -> DiverArt.draw(pen, Move.WAIT, Outcome.PLAYING, seconds);
            case EXIT -> ExitArt.draw(pen, seconds);
            case PLATE -> GateArt.drawPlate(pen, false);
            case GATE -> GateArt.drawGate(pen, false);
        }
    }

    private static void drawEraser(Pen pen) {
        pen.part(Colour.DANGER, Shape.rounded(-0.42, -0.19, 0.84, 0.38, 0.08));
        pen.part(Colour.WHITE, Shape.rounded(-0.12, -0.21, 0.56, 0.42, 0.03));
    }
}
