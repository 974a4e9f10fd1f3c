package deadwater.leds.art;

import deadwater.base.UserText;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/**
 * Lettering. An accent is left off where a font has no room for it, an emoji is left out, and any other character that a font
 * lacks is drawn as a question mark. Nothing here allocates.
 */
@SuppressWarnings("ImmutableEnumChecker") // The glyphs are never written after construction.
public enum Font {
    /** Capitals and digits, five pixels high and mostly three wide. */
    SMALL(1, Glyphs.SMALL),
    /** The same with I, M, N, W, 1 and the slash squeezed, for a word that would not quite fit. */
    NARROW(1, Glyphs.SMALL, Glyphs.NARROW),
    /** Capitals, small letters and digits, seven pixels high and one more for a tail. */
    LARGE(2, Glyphs.LARGE);

    // The accented letters run to the end of Latin Extended-A.

    private static final int CHARACTERS = 0x180;

    // Letters with a stroke or a comma, and the punctuation that a phone or a word processor types, over what is drawn.
    private static final String ORNATE = "ØøĐđĦħıŁłȘșȚț‘’„“”\"«»–—\u00A0\u202F\u2009";
    // Each of these is drawn as the two letters after it.
    private static final String LIGATURES = "ßSSŒOEœoeÆAEæae";
    private static final String PLAINLY = "OoDdHhiLlSsTt''''''''--   ";

    private final int leading;
    private final Bitmap[] glyphs = new Bitmap[CHARACTERS];

    Font(int leading, String[]... sets) {
        this.leading = leading;
        for (String[] set : sets) {
            for (String glyph : set) {
                glyphs[glyph.charAt(0)] = Bitmap.of(glyph.substring(2));
            }
        }
        for (char character = 0; character < CHARACTERS; character++) {
            if (glyphs[character] == null) {
                glyphs[character] = standIn(character);
            }
        }
    }

    /** Characters are filled in in order, so a capital and a bare letter have their glyphs already. */
    private Bitmap standIn(char character) {
        int ligature = LIGATURES.indexOf(character);
        if (ligature >= 0 && character > 'z') {
            return glyph(LIGATURES.charAt(ligature + 1)).beside(glyph(LIGATURES.charAt(ligature + 2)));
        }
        if ((character >= 'a' && character <= 'z') || "äöüñ".indexOf(character) >= 0) {
            return glyph(Character.toUpperCase(character));
        }
        return glyph(UserText.withoutAccent(character));
    }

    /** Whether a text can be read in these fonts. One missing letter leaves a word legible, but two in a row do not. */
    public static boolean canWrite(String text) {
        boolean hasAny = false;
        boolean lacksLast = false;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            boolean has = SMALL.has(letter);
            if (!has && lacksLast && Character.isLetter(letter)) {
                return false;
            }
            hasAny |= has && letter != ' ';
            lacksLast = !has && Character.isLetter(letter);
        }
        return hasAny || text.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality") // A character that the font lacks shares the question mark's own glyph.
    private boolean has(char character) {
        return character == '?' || glyph(character) != glyphs['?'];
    }

    /** The height of a capital. */
    public int height() {
        return glyph('0').height();
    }

    /** From the top of one line to the top of the next. */
    public int lineHeight() {
        return height() + leading;
    }

    public int width(String text) {
        return width(text, 0, text.length());
    }

    /** The width of the characters from one index up to another. */
    int width(String text, int from, int to) {
        int width = 0;
        for (int i = from; i < to; i++) {
            width += isUnseen(text.charAt(i)) ? 0 : glyph(text.charAt(i)).width() + 1;
        }
        return Math.max(0, width - 1);
    }

    /** The width of a number that is not negative. All digits are equally wide. */
    public int width(int number) {
        int digit = glyph('0').width();
        return number < 10 ? digit : width(number / 10) + 1 + digit;
    }

    public void draw(Canvas canvas, String text, int left, int top) {
        draw(canvas, text, left, top, 1, Ink.TEXT);
    }

    /** Draws a text in any ink, with each pixel as a square whose side is {@code scale}. */
    public void draw(Canvas canvas, String text, int left, int top, int scale, Ink ink) {
        int x = left;
        for (int i = 0; i < text.length() && x < canvas.width(); i++) {
            x += draw(canvas, text.charAt(i), x, top, scale, ink);
        }
    }

    /** Draws one character, and returns how far to its right the next one starts. */
    public int draw(Canvas canvas, char character, int left, int top, int scale, Ink ink) {
        if (isUnseen(character)) {
            return 0;
        }
        Bitmap glyph = glyph(character);
        if (left + glyph.width() * scale > 0) {
            glyph.draw(canvas, left, top, scale, ink);
        }
        return (glyph.width() + 1) * scale;
    }

    /** Draws a number that is not negative, without making a string of it. */
    public void draw(Canvas canvas, int number, int left, int top) {
        if (number >= 10) {
            draw(canvas, number / 10, left, top);
        }
        draw(canvas, (char) ('0' + number % 10), left + width(number) - width(0), top, 1, Ink.TEXT);
    }

    // Joiners, soft hyphens, variation selectors, loose accents and emoji take no room of their own.
    private static boolean isUnseen(char character) {
        int type = Character.getType(character);
        return type == Character.FORMAT
                || type == Character.NON_SPACING_MARK
                || type == Character.OTHER_SYMBOL
                || Character.isSurrogate(character);
    }

    private Bitmap glyph(char character) {
        int ornate = ORNATE.indexOf(character);
        char plain = ornate < 0 ? character : PLAINLY.charAt(ornate);
        Bitmap glyph = plain < CHARACTERS ? glyphs[plain] : null;
        return glyph == null ? glyphs['?'] : glyph;
    }
}
