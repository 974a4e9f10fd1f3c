package deadwater.game.screens.menu;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.text.Text;
import deadwater.game.model.Content.Calendar;
import deadwater.game.session.Dailies;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;

/**
 * Five weeks of daily puzzles, a row to a week, with the chosen day's date and the streak in turn. A day that is won is
 * a dash, so that a streak is a line. Allocates nothing after construction.
 */
final class CalendarPicture {
    private static final int WORD_BEATS = 8;
    private static final int BLINK_BEATS = 2;

    private final Calendar calendar;
    private final String[] words;
    private final String line;

    CalendarPicture(Calendar calendar, long chosen) {
        this.calendar = calendar;
        words = new String[] {
            Dailies.dayOfMonth(chosen), Dailies.month(chosen), Text.DAILY_STREAK_LED.with(calendar.streak())
        };
        line = Text.DAILY_OLED.with(Dailies.date(chosen), calendar.streak());
    }

    void draw(Canvas canvas, int beat) {
        String word = words[beat / WORD_BEATS % words.length];
        switch (CardLayout.of(canvas)) {
            case TINY -> {
                // The days take every other turn.
                if (beat / WORD_BEATS % 2 == 0) {
                    days(canvas, 1, canvas.width(), Calendar.WEEKS, beat);
                } else {
                    Card.line(canvas, words[beat / WORD_BEATS / 2 % words.length], beat % WORD_BEATS);
                }
            }
            case STRIP -> {
                int width = Math.min(2 * Calendar.WEEK, canvas.width() / 2);
                Ticker.draw(canvas, word, width, 1, beat % WORD_BEATS);
                canvas.fill(0, 0, width, canvas.height(), Ink.DARK);
                days(canvas, 1, width, Calendar.WEEKS, beat);
            }
            case STACKED -> {
                Ticker.draw(canvas, word, 0, 0, beat % WORD_BEATS);
                days(canvas, Font.SMALL.lineHeight(), canvas.width(), canvas.height() - Font.SMALL.lineHeight(), beat);
            }
            case SCREEN -> {
                int top = Font.LARGE.lineHeight() + 3;
                Paragraph.draw(canvas, line, 0, 0, canvas.width(), top);
                days(canvas, top, canvas.width(), canvas.height() - top, beat);
            }
        }
    }

    private void days(Canvas canvas, int top, int width, int height, int beat) {
        int across = width / Calendar.WEEK;
        int down = Math.min(across, height / Calendar.WEEKS);
        int thickness = Math.max(1, down / 2);
        int dot = Math.max(1, down / 4);
        for (int day = 0; day < calendar.wins().size(); day++) {
            int x = (width - Calendar.WEEK * across) / 2 + day % Calendar.WEEK * across;
            int y = top + day / Calendar.WEEK * down;
            if (day == calendar.chosen() && beat / BLINK_BEATS % 2 == 0) {
                canvas.fill(x, y, across, down, Ink.MARK);
            } else if (calendar.wins().get(day) != null && (down > 1 || day != calendar.chosen())) {
                canvas.fill(x, y + (down - thickness) / 2, across, thickness, Ink.STAR);
            } else if (across > 1 && (down > 1 || day != calendar.chosen())) {
                canvas.fill(x + (across - dot) / 2, y + (down - dot) / 2, dot, dot, Ink.FAINT);
            }
        }
    }
}
