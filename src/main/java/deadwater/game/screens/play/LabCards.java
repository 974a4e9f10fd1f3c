package deadwater.game.screens.play;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.leds.animation.Search;
import deadwater.leds.animation.SearchModel.Phase;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import deadwater.rules.Distances;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * The cards that explain one stage of the lab on a panel with no room for its sentence. They take turns with the board.
 * They are only a picture, so a press during one does what it always does.
 */
final class LabCards {
    private static final int BOARD_BEATS = 12;

    private record Face(Icon icon, String word) {}

    private final List<Face> cards = new ArrayList<>();
    // A ring opens on the board, so that stepping through the rings shows the wave. Any other stage is named first.
    private final int cardsBeforeBoard;

    /** The cards of the stage that the search is at. */
    LabCards(Search search) {
        switch (search.phase()) {
            case SPREADING, WHOLE -> ring(search);
            case RECOUNTING -> add(Icon.GATE, search.gatesOpenForZombies() ? Text.LAB_OPEN_LED : Text.LAB_SHUT_LED);
            case LOOKING -> look(search, search.watched(0));
            case CHOOSING -> choice(search, search.watched(0));
        }
        if (search.stage() == search.lastStage()) {
            cards.add(new Face(Icon.PLAY, "B"));
        } else if (search.stage() == 0) {
            add(Icon.RIGHT, Text.LAB_NEXT_LED);
        }
        cardsBeforeBoard = search.phase() == Phase.SPREADING && search.stage() > 0 ? 0 : 1;
    }

    private void ring(Search search) {
        int ring = search.stage();
        add(ring == 0 ? Icon.DIVER : Icon.RINGS, ring);
        if (ring > 0 && search.hasZombieInRing(ring)) {
            add(Icon.ZOMBIE, ring);
        }
        if (ring == search.lastRing()) {
            add(Icon.RINGS, Text.LAB_ENDS_LED);
        }
    }

    /** The number that the zombie sees each way. */
    private void look(Search search, int zombie) {
        add(Icon.ZOMBIE, Text.LAB_LOOK_LED);
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int steps = search.seenBy(zombie, Move.of(direction));
            if (steps != Distances.NO_PATH) {
                add(Icon.of(Move.of(direction)), steps);
            }
        }
    }

    /** Ways that tie show their places in the order, as they do in the lesson on ties. */
    private void choice(Search search, int zombie) {
        List<Move> ways = search.nearestWays(zombie);
        if (ways.size() > 1) {
            add(Icon.FORK, Text.LAB_TIE_LED);
            ways.forEach(way -> cards.add(new Face(Icon.of(way), (way.ordinal() + 1) + ".")));
        }
        if (search.isDoomed(zombie)) {
            add(Icon.HUNGRY, Text.LAB_EATEN_LED);
        } else if (ways.isEmpty()) {
            add(Icon.ZOMBIE, Text.LAB_STAY_LED);
        } else {
            add(Icon.of(ways.get(0)), Text.LAB_GO_LED);
        }
    }

    private void add(Icon icon, Text word) {
        cards.add(new Face(icon, word.get()));
    }

    private void add(Icon icon, int number) {
        cards.add(new Face(icon, Integer.toString(number)));
    }

    /** Draws the card that is due, this many beats into the stage. False if it is the board's turn. Allocates nothing. */
    boolean draw(Canvas canvas, int beat) {
        int round = BOARD_BEATS;
        for (int i = 0; i < cards.size(); i++) {
            round += beatsOf(cards.get(i), canvas);
        }
        int left = beat % round;
        for (int i = 0; i < cards.size(); i++) {
            Face card = cards.get(i);
            left -= i == cardsBeforeBoard ? BOARD_BEATS : 0;
            if (left >= 0 && left < beatsOf(card, canvas)) {
                Card.draw(canvas, card.icon(), card.word(), left);
                return true;
            }
            left -= beatsOf(card, canvas);
        }
        return false;
    }

    private static int beatsOf(Face card, Canvas canvas) {
        return Card.beatsToRead(card.word(), "", canvas.width(), canvas.height());
    }
}
