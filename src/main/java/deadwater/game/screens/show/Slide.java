package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.base.device.Display;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.Painters;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CodePicture;
import deadwater.rules.generate.PuzzleCode;
import org.jspecify.annotations.Nullable;

/**
 * A picture that shows for a set time. Its times are those of the lively tempo; a {@link Slideshow} paces them.
 *
 *
 */
public record Slide(
        int millis,
        String caption,
        Content content,
        @Nullable AnimatedBoard animation,
        Painter painter) {
    // Long enough for the smallest panel to show the two texts in turn.
    private static final int HEADED_MILLIS = 2_880;

    public interface Painter {
        void paint(Canvas canvas, int elapsedMillis, long now);
    }

    /** A card that stays for as long as it takes to read on this panel. */
    public static Slide toRead(Painters painters, Icon icon, String word, String caption) {
        Display panel = painters.display();
        return card(
                Tempo.LIVELY.millis(Card.beatsToRead(word, caption, panel.width(), panel.height())),
                icon,
                word,
                caption);
    }

    public static Slide card(int millis, Icon icon, String word, String caption) {
        return new Slide(
                millis,
                caption,
                new Content.Notice(icon, word),
                null,
                (canvas, elapsed, now) -> Card.draw(canvas, icon, word, caption, Tempo.LIVELY.beats(elapsed)));
    }

    /** Two short texts, one over the other. The icon is for frontends. */
    public static Slide headed(Icon icon, String heading, String word, String caption) {
        return new Slide(
                HEADED_MILLIS,
                caption,
                new Content.Notice(icon, heading + " " + word),
                null,
                (canvas, elapsed, now) -> Card.draw(canvas, heading, word, Tempo.LIVELY.beats(elapsed)));
    }

    public static Slide code(PuzzleCode code, int millis) {
        int[] digits = code.toString().chars().map(digit -> digit - '0').toArray();
        return new Slide(
                millis,
                Text.DIAL_SHOWN.with(code),
                new Content.Digits(code.toString(), CodePicture.NO_CURSOR),
                null,
                (canvas, elapsed, now) ->
                        CodePicture.draw(canvas, digits, CodePicture.NO_CURSOR, Tempo.LIVELY.beats(elapsed)));
    }
}
