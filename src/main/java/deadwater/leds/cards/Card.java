package deadwater.leds.cards;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.leds.art.Paragraph;

/** Draws a picture and a word on any panel. Allocates nothing. */
public final class Card {
    // How long the smallest panel shows the picture before the word. A button's letter needs less of an introduction.
    private static final int PICTURE_BEATS = 6;
    private static final int PICTURE_BEATS_BEFORE_LETTER = 3;
    private static final int BEATS_PER_TURN = 8;
    private static final int LETTERS_READ_PER_BEAT = 6;
    private static final int HEADING_HEIGHT = 24;
    private static final Bitmap NEXT = Bitmap.of("#. .# #.");
    private static final Bitmap PREVIOUS = NEXT.mirrored();

    private Card() {}

    /** Whether the panel has room for a word and a picture at the same time. */
    public static boolean hasRoomForWords(Canvas canvas) {
        return CardLayout.of(canvas) != CardLayout.TINY;
    }

    /** The beats that a card takes to be seen whole, and read, on a panel of this size. */
    public static int beatsToRead(String word, String sentence, int width, int height) {
        CardLayout layout = CardLayout.of(width, height);
        return switch (layout) {
            case TINY -> pictureBeats(word) + Ticker.beatsToShow(word, width);
            case STRIP, STACKED -> Ticker.beatsToShow(word, width - layout.wordLeft());
            case SCREEN -> PICTURE_BEATS + sentence.length() / LETTERS_READ_PER_BEAT;
        };
    }

    public static void draw(Canvas canvas, Icon icon, String word, int beat) {
        CardLayout layout = CardLayout.of(canvas);
        if (layout == CardLayout.TINY && !word.isEmpty()) {
            int wordBeat = beat % beatsToRead(word, "", MODULE, MODULE) - pictureBeats(word);
            if (wordBeat >= 0) {
                line(canvas, word, wordBeat);
                return;
            }
        }
        layout.word(canvas, word, beat);
        Bitmap picture = icon.bitmap();
        int scale = layout.scale(canvas);
        int left = (layout.pictureWidth(canvas) - picture.width() * scale + 1) / 2;
        int top = layout.pictureTop(canvas) + (MODULE - 1 - picture.height()) * scale / 2;
        picture.draw(canvas, left, top, scale, inkOf(icon));
    }

    /** The same, with a sentence that only an OLED has room for. */
    public static void draw(Canvas canvas, Icon icon, String word, String sentence, int beat) {
        if (CardLayout.of(canvas) != CardLayout.SCREEN) {
            draw(canvas, icon, word, beat);
            return;
        }
        int pictureSide = 2 * MODULE + 2;
        icon.bitmap().draw(canvas, 2, HEADING_HEIGHT / 2 - icon.bitmap().height(), 2, inkOf(icon));
        CardLayout.headline(canvas, word, pictureSide, 0, HEADING_HEIGHT);
        canvas.fill(0, HEADING_HEIGHT, canvas.width(), 1, Ink.TEXT);
        Paragraph.draw(
                canvas,
                Font.canWrite(sentence) ? sentence : "",
                0,
                HEADING_HEIGHT + 2,
                canvas.width(),
                canvas.height() - HEADING_HEIGHT - 2);
    }

    /** A short text in the picture's place, and a word. With room for only one, they take turns. */
    public static void draw(Canvas canvas, String heading, String word, int beat) {
        CardLayout layout = CardLayout.of(canvas);
        int top = layout.pictureTop(canvas);
        int pictureHeight = MODULE * layout.scale(canvas);
        if (layout == CardLayout.SCREEN) {
            CardLayout.headline(canvas, heading, 0, top, pictureHeight);
            layout.word(canvas, word, beat);
        } else if (layout == CardLayout.STACKED) {
            Ticker.draw(canvas, heading, 0, top + (pictureHeight - Font.SMALL.height()) / 2, beat);
            layout.word(canvas, word, beat);
        } else if (Font.SMALL.width(heading) + MODULE / 2 + Font.SMALL.width(word) <= canvas.width()) {
            Font.SMALL.draw(canvas, heading, 0, 1);
            Font.SMALL.draw(canvas, word, canvas.width() - Font.SMALL.width(word), 1);
        } else {
            line(canvas, beat / BEATS_PER_TURN % 2 == 0 ? heading : word, beat % BEATS_PER_TURN);
        }
    }

    /** One line of text, alone on the panel. */
    public static void line(Canvas canvas, String text, int beat) {
        Ticker.draw(canvas, text, 0, (canvas.height() - Font.SMALL.height()) / 2, beat);
    }

    /** Shows that there are more cards to the left and right, and which one this is. */
    public static void position(Canvas canvas, int index, int count) {
        int from = index * canvas.width() / count;
        underline(canvas, from, Math.max(1, (index + 1) * canvas.width() / count - from));
    }

    /** A setting from 0 to {@code most}, as a bar along the bottom. */
    public static void bar(Canvas canvas, int level, int most) {
        underline(canvas, 0, 1 + level * (canvas.width() - 1) / most);
    }

    private static void underline(Canvas canvas, int left, int width) {
        int thickness = CardLayout.of(canvas) == CardLayout.SCREEN ? 3 : 1;
        canvas.fill(left, canvas.height() - thickness, width, thickness, Ink.TEXT);
    }

    /** Arrowheads either side of an icon, where they fit. */
    public static void arrows(Canvas canvas) {
        CardLayout layout = CardLayout.of(canvas);
        if (layout.pictureWidth(canvas) > MODULE) {
            int top = layout.pictureTop(canvas) + (MODULE - 1) * layout.scale(canvas) / 2 - 1;
            PREVIOUS.draw(canvas, 0, top, Ink.TEXT);
            NEXT.draw(canvas, canvas.width() - NEXT.width(), top, Ink.TEXT);
        }
    }

    private static int pictureBeats(String word) {
        return word.length() == 1 ? PICTURE_BEATS_BEFORE_LETTER : PICTURE_BEATS;
    }

    /** A picture of something on the board has that thing's colour, which is how a colour panel teaches them. */
    public static Ink inkOf(Icon icon) {
        return switch (icon) {
            case SHARK, HUNGRY -> Ink.SHARK;
            case ZOMBIE, GRAB, CROWD -> Ink.ZOMBIE;
            case EXIT -> Ink.EXIT;
            case PLATE, GATE -> Ink.GATE;
            case TROPHY, PEARL -> Ink.STAR;
            default -> Ink.TEXT;
        };
    }
}
