package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import java.util.Collections;
import java.util.List;

/** One change to a draft, from a press to its release, such as a stroke of walls. Undo takes it back as a whole. */
interface Gesture {
    /** The draft as the gesture has it so far. */
    Draft draft();

    /** Follows the cursor, and returns the cell that it got to. */
    int moveTo(int cell);

    /** The draft once the gesture is over. */
    default Draft finish() {
        return draft();
    }

    /** Takes back its last part, and returns the cell that it is then at, or nowhere if it has no parts. */
    default int stepBack() {
        return Grid.NOWHERE;
    }

    Task task();

    /**
     * What it means to press on a cell with a piece in hand. An actor that is there is picked up, whatever the piece.
     * Pressing with the piece that is already there takes it away.
     *
     * @throws BadInput if the piece cannot go there
     */
    static Gesture begin(Draft draft, Piece inHand, int cell) {
        Piece there = draft.at(cell);
        if (inHand == Piece.WATER && !there.isUnique()) {
            return new Stroke(draft, Piece.WATER, cell);
        }
        if (there.isActor()) {
            return PieceDrag.pickUp(draft, cell, there == Piece.ZOMBIE && inHand == Piece.ZOMBIE);
        }
        for (int shark = draft.routes().size() - 1; shark >= 0; shark--) {
            List<Integer> route = draft.routes().get(shark);
            // A shark may start on a plate, so a plate goes under it.
            if (route.get(0) == cell && inHand != Piece.PLATE) {
                return new RouteShift(draft, shark, inHand == Piece.SHARK);
            }
            boolean takesEnd = inHand == Piece.SHARK || (inHand == Piece.WALL && there != Piece.WALL);
            if (takesEnd && route.get(route.size() - 1) == cell) {
                return new RouteLaying(draft, shark, route);
            }
        }
        if (inHand == Piece.SHARK) {
            requireRoom(draft.routes().size(), Level.MAX_SHARKS, Text.EDITOR_TOO_MANY_SHARKS);
            return RouteLaying.ofNewShark(draft, cell);
        }
        if (inHand == Piece.ZOMBIE) {
            requireRoom(
                    Collections.frequency(draft.cells(), Piece.ZOMBIE),
                    Level.MAX_ZOMBIES,
                    Text.EDITOR_TOO_MANY_ZOMBIES);
        }
        return inHand.isActor() ? PieceDrag.place(draft, inHand, cell) : new Stroke(draft, inHand, cell);
    }

    private static void requireRoom(int count, int most, Text refusal) {
        if (count == most) {
            throw new BadInput(refusal.with(most));
        }
    }
}
