package deadwater.gui.picture;

import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Description;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
import deadwater.leds.animation.AnimatedBoard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of all that the game tells a frontend, for a thread that draws it. Equal copies need no redrawing.
 *
 * @param board the board on show or behind a menu
 */
public record ScreenCopy(
        Content content,
        String caption,
        List<Prompt> prompts,
        @Nullable BoardCopy board) {
    /** What is shown until the game's first frame. */
    public static final ScreenCopy FIRST = new ScreenCopy(Content.Plain.TITLE, "", List.of(), null);

    /** Call it on the game thread. */
    public static ScreenCopy of(Description description, @Nullable AnimatedBoard animation) {
        BoardCopy board = animation == null ? null : BoardCopy.of(animation);
        return new ScreenCopy(description.content(), description.caption(), description.prompts(), board);
    }

    public ScreenCopy withCaption(String newCaption) {
        return new ScreenCopy(content, newCaption, prompts, board);
    }

    /** Whether the player is in control of a board. */
    public boolean isInPlay() {
        return content == Content.Plain.BOARD;
    }

    /** Whether the pad, a click or a swipe moves the diver, as it does in a lesson too. */
    public boolean isSteered() {
        return isInPlay() || content instanceof Content.Practice;
    }

    /** Whether a button now does what this verb says. */
    public boolean offers(Text verb) {
        return prompts.stream().anyMatch(prompt -> prompt.text() == verb);
    }

    /** Something that stays the same for as long as the player would say that this is the same screen. */
    public Object identity() {
        if (content instanceof MenuModel menu) {
            return menu.map().isEmpty()
                    ? List.of(menu.title(), menu.items().get(0).choice() == Choice.NO)
                    : MapWorld.class;
        }
        return content instanceof Content.Plain ? content : content.getClass();
    }

    /** A result that the screen offers to copy, or empty. */
    public String toCopy() {
        if (content instanceof Content.Calendar calendar) {
            return calendar.toCopy();
        }
        if (content instanceof MenuModel menu) {
            return menu.toCopy();
        }
        return content instanceof Content.Result result ? result.toCopy() : "";
    }

    /** Whether a code is being entered. */
    public boolean takesDigits() {
        return content instanceof Content.Digits digits && digits.cursor() >= 0;
    }
}
