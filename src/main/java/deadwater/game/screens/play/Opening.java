package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.Slide;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.board.RollCallItem;
import deadwater.leds.cards.OpeningCards;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.List;

/** How a level opens on the panel: its rules, its par, and the roll call of its actors. The player can move at once.
 *
 * @param first the cards that come before those, such as its number
 */
public record Opening(List<Slide> first) implements Destination {
    public static final Opening BRIEF = new Opening(List.of());

    // The manual promises scripts that the board is on show after three seconds.
    private static final int MOST_MILLIS = 2_750;
    private static final int RULES_MILLIS = 720;
    private static final int PAR_MILLIS = 900;
    private static final int CALL_MILLIS = 550;
    private static final int LEAST_ROLL_CALL_MILLIS = 1_300;

    public Screen over(Screen play, LiveBoard board) {
        List<Slide> slides = new ArrayList<>(first);
        OpeningCards cards = new OpeningCards(board.animation().level().rules());
        if (cards.hasRules()) {
            slides.add(card(
                    RULES_MILLIS,
                    board,
                    (canvas, elapsed, now) -> cards.drawRules(canvas, (double) elapsed / RULES_MILLIS)));
        }
        slides.add(card(
                PAR_MILLIS,
                board,
                (canvas, elapsed, now) -> cards.drawPar(canvas, board.session().par())));
        int millisLeft = MOST_MILLIS;
        for (Slide slide : slides) {
            millisLeft -= slide.millis();
        }
        slides.addAll(rollCall(board, first.isEmpty() ? millisLeft : Math.max(millisLeft, LEAST_ROLL_CALL_MILLIS)));
        // Somebody who has just switched on presses A to begin, and does not mean to spend a turn.
        int skipping = Button.B.bit() | (board.session().turns() > 0 ? Button.A.bit() : 0);
        return new Cover(slides, board.tempo(), play, skipping);
    }

    private static Slide card(int millis, LiveBoard board, Slide.Painter painter) {
        String caption =
                rollCallCaption(RollCallItem.PLAYER, board.animation().level()).get();
        return new Slide(millis, caption, Content.Plain.BOARD, board.animation(), painter);
    }

    private static List<Slide> rollCall(LiveBoard board, int mostMillis) {
        AnimatedBoard animation = board.animation();
        List<RollCallItem> roles = new ArrayList<>();
        for (RollCallItem role : RollCallItem.values()) {
            if (role.appearsIn(animation.level())) {
                roles.add(role);
            }
        }
        int millis = Math.min(CALL_MILLIS, mostMillis / roles.size());
        List<Slide> slides = new ArrayList<>();
        for (RollCallItem role : roles) {
            String caption = rollCallCaption(role, animation.level()).get();
            slides.add(new Slide(millis, caption, Content.Plain.BOARD, animation, (canvas, elapsed, now) -> {
                board.painter().note(caption);
                board.painter().paintRollCall(canvas, animation, role, elapsed, now);
            }));
        }
        return slides;
    }

    private static Text rollCallCaption(RollCallItem role, Level level) {
        return switch (role) {
            case PLAYER -> level.rules().slide() ? Text.ROLL_CALL_YOU_SLIDE : Text.ROLL_CALL_YOU;
            case EXIT -> Text.ROLL_CALL_EXIT;
            case SHARK -> level.rules().hungry() ? Text.ROLL_CALL_SHARK_HUNGRY : Text.ROLL_CALL_SHARK;
            case ZOMBIE -> level.rules().grab() ? Text.ROLL_CALL_ZOMBIE_GRAB : Text.ROLL_CALL_ZOMBIE;
            case GATE -> Text.ROLL_CALL_GATE;
        };
    }
}
