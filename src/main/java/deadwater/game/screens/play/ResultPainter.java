package deadwater.game.screens.play;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.text.Text;
import deadwater.game.model.Score;
import deadwater.game.progress.Win;
import deadwater.game.screens.StarPainter;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.leds.art.Paragraph;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a win: its stars, its turns against par, the button that goes on, and then a card for each other fact. Where par is not known there is a
 * tick in place of the stars. Allocates nothing after construction.
 */
public final class ResultPainter {
    private static final int BEATS_PER_STAR = 2;
    private static final int STAR_BEATS = 8;
    private static final int SCORE_BEATS = 12;
    private static final int PROMPT_BEATS = 8;
    private static final int FACT_BEATS = 10;

    private record Fact(Icon icon, String word) {}

    private final int stars;
    private final boolean hasPar;
    private final boolean hasPearl;
    private final List<Fact> facts = new ArrayList<>();
    private final String turns;
    private final String par;
    private final String score;
    private final String sentence;

    public ResultPainter(Score result) {
        stars = result.stars();
        hasPar = result.par() > 0;
        hasPearl = result.pearl();

        turns = Integer.toString(result.turns());
        par = Integer.toString(result.par());
        score = hasPar ? turns + "/" + par : turns;
        sentence = (hasPar ? Text.RESULT_OLED : Text.RESULT_OLED_NO_PAR).with(turns, par)
                + (result.streak() == 0 ? "" : " " + Text.RESULT_OLED_STREAK.with(result.streak())) + " "
                + Text.RESULT_OLED_GO_ON.get();
        if (result.streak() > 0) {
            facts.add(new Fact(Icon.CALENDAR, Text.DAILY_STREAK_LED.with(result.streak())));
        }
        if (hasPearl) {
            facts.add(new Fact(Icon.PEARL, Text.RESULT_PEARL_LED.get()));
        } else if (result.missesPearl()) {
            Text cause = result.turns() > result.par() ? Text.RESULT_OVER_PAR_LED : Text.RESULT_HINTED_LED;
            facts.add(new Fact(Icon.NO_PEARL, cause.get()));
        }
        if (result.isShortest()) {
            facts.add(new Fact(Icon.TROPHY, Integer.toString(result.distance())));
        }
    }

    public void draw(Canvas canvas, int beat) {
        CardLayout layout = CardLayout.of(canvas);
        int factsFrom = STAR_BEATS + SCORE_BEATS + PROMPT_BEATS;
        int phase = beat % (factsFrom + facts.size() * FACT_BEATS);
        boolean scoreFits = layout != CardLayout.TINY && Ticker.fits(score, canvas.width() - layout.wordLeft());
        if (phase >= factsFrom) {
            Fact fact = facts.get((phase - factsFrom) / FACT_BEATS);
            Card.draw(canvas, fact.icon(), fact.word(), (phase - factsFrom) % FACT_BEATS);
        } else if (layout == CardLayout.SCREEN) {
            reward(canvas, "", beat);
            int top = layout.pictureTop(canvas) + CardLayout.MODULE * layout.scale(canvas) + 2;
            Paragraph.draw(canvas, sentence, 0, top, canvas.width(), canvas.height() - top);

        } else if (phase >= STAR_BEATS + SCORE_BEATS) {
            Card.draw(canvas, Icon.PLAY, "A", phase - STAR_BEATS - SCORE_BEATS);
            Card.arrows(canvas);
        } else if (scoreFits || phase < STAR_BEATS) {
            reward(canvas, scoreFits ? score : "", beat);
        } else if (!hasPar || Ticker.fits(score, canvas.width())) {
            Card.line(canvas, score, phase - STAR_BEATS);
        } else if (layout == CardLayout.STACKED) {
            fraction(canvas, phase - STAR_BEATS);
        } else {
            inTurn(canvas, phase - STAR_BEATS);
        }
    }

    private void reward(Canvas canvas, String word, int beat) {
        if (hasPar) {
            StarPainter.card(canvas, Math.min(stars, 1 + beat / BEATS_PER_STAR), word, 0);
            if (hasPearl && beat >= Win.MOST_STARS * BEATS_PER_STAR) {
                StarPainter.pearl(canvas);
            }
        } else {
            Card.draw(canvas, Icon.YES, word, 0);
        }
    }

    /** Turns over par, for a panel that is too narrow to have them side by side. */
    private void fraction(Canvas canvas, int beat) {
        int middle = canvas.height() / 2 - 1;
        Ticker.draw(canvas, turns, 0, middle - Font.SMALL.lineHeight(), beat);
        int bar = Math.max(Font.SMALL.width(turns), Font.SMALL.width(par)) + 2;
        canvas.fill((canvas.width() - bar + 1) / 2, middle, bar, 1, Ink.TEXT);
        Ticker.draw(canvas, par, 0, middle + 2, beat);
    }

    /** Half of that fraction at a time: the turns with the bar under them, and then par with the bar over it. */
    private void inTurn(Canvas canvas, int beat) {
        boolean upper = beat < SCORE_BEATS / 2;
        Ticker.draw(canvas, upper ? turns : par, 0, upper ? 0 : 3, beat % (SCORE_BEATS / 2));
        canvas.fill(0, upper ? canvas.height() - 2 : 1, canvas.width(), 1, Ink.TEXT);
    }
}
