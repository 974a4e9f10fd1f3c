package deadwater.leds.cards;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.rules.Move;
import java.util.List;

/** Short words, each on the side that the pad is pushed to for it. Allocates nothing. */
public final class WordCross {
    private static final int BEATS_PER_WORD = 12;
    private static final int BEATS_PER_CARD = 6;

    private WordCross() {}

    /** Where they do not fit together, each takes its turn with its arrow. */
    public static void draw(Canvas canvas, List<Move> pushes, List<String> words, int beat) {
        CardLayout layout = CardLayout.of(canvas);
        Font font = layout == CardLayout.SCREEN ? Font.LARGE : Font.SMALL;
        boolean fits = canvas.height() > 3 * font.height();
        for (int i = 0; i < words.size(); i++) {
            fits &= 2 * font.width(words.get(i)) < canvas.width();
        }
        if (!fits) {
            int beats = layout == CardLayout.TINY ? BEATS_PER_WORD : BEATS_PER_CARD;
            int turn = beat / beats % words.size();
            Card.draw(canvas, Icon.of(pushes.get(turn)), words.get(turn), beat % beats);
            return;
        }
        for (int i = 0; i < words.size(); i++) {
            Move push = pushes.get(i);
            if (layout == CardLayout.SCREEN) {
                Icon.of(push)
                        .bitmap()
                        .draw(
                                canvas,
                                canvas.width() / 2 - 3 + 8 * push.columnStep(),
                                canvas.height() / 2 - 3 + 8 * push.rowStep(),
                                Ink.MARK);
            }
            int left = (push.columnStep() + 1) * (canvas.width() - font.width(words.get(i))) / 2;
            font.draw(canvas, words.get(i), left, (push.rowStep() + 1) * (canvas.height() - font.height()) / 2);
        }
    }
}
