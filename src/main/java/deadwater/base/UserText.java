package deadwater.base;

import java.util.function.IntPredicate;

/** Makes text that a user typed or saved fit to be kept or shown. */
public final class UserText {
    // Each letter from U+00C0 to U+017F without its accent, or ? if it has none. A browser has no Normalizer.
    private static final String BARE = "AAAAAA?CEEEEIIII?NOOOOO??UUUUY??aaaaaa?ceeeeiiii?nooooo??uuuuy?y"
            + "AaAaAaCcCcCcCcDd??EeEeEeEeEeGgGgGgGgHh??IiIiIiIiII??JjKk?LlLlLl?"
            + "???NnNnNn???OoOoOo??RrRrRrSsSsSsSsTtTt??UuUuUuUuUuUuWwYyYZzZzZzS";
    private static final int FIRST_ACCENTED = 0xC0;

    /** The soft hyphen, the Mongolian vowel separator, the non-joiner and the two joiners, which are part of spelling. */
    private static final String JOINERS = "\u00AD\u180E\u200C\u200D\u2060";

    private static final String DIRECTION_MARKS = "\u061C\u200E\u200F";
    private static final int BLACK_FLAG = 0x1F3F4;
    private static final int FIRST_TAG = 0xE0020;
    private static final int LAST_TAG = 0xE007F;
    private static final char ZERO_WIDTH_SPACE = '\u200B';
    private static final char NEXT_LINE = '\u0085';

    private static final int LONGEST_QUOTE = 60;

    private UserText() {}

    /** A number with a noun that takes an s, such as "1 turn" or "2 turns". */
    public static String counted(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The Latin letter that is left when an accent is taken off. Any other character stays as it is. */
    public static char withoutAccent(char letter) {
        int index = letter - FIRST_ACCENTED;
        return index < 0 || index >= BARE.length() || BARE.charAt(index) == '?' ? letter : BARE.charAt(index);
    }

    /** Users' words as they are kept: whole, but for a {@code ?} in place of each control character. */
    public static String withoutControls(String text) {
        return replacing(text, Character::isISOControl, '?');
    }

    /** Makes no copy if there is nothing to replace, as a line can be a megabyte long. */
    public static String replacing(String text, IntPredicate isUnwanted, char substitute) {
        char[] changed = null;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != substitute && isUnwanted.test(text.charAt(i))) {
                changed = changed == null ? text.toCharArray() : changed;
                changed[i] = substitute;
            }
        }
        return changed == null ? text : new String(changed);
    }

    /**
     * Users' text as it is shown. It has a {@code ?} for each character that a terminal would obey, or that would hide
     * or reorder text. What joins letters or emoji stays.
     */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        boolean inFlag = false;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int point = text.codePointAt(i);
            // The flag of Wales or Scotland is a black flag and then some invisible tags.
            inFlag = point == BLACK_FLAG || (inFlag && point >= FIRST_TAG && point <= LAST_TAG);
            if (DIRECTION_MARKS.indexOf(point) < 0) {
                safe.appendCodePoint(inFlag || JOINERS.indexOf(point) >= 0 || !isHidden(point) ? point : '?');
            }
        }
        return safe.toString();
    }

    /** With a {@code ?} for every control or format character, for a message about what may be wrong with the text. */
    public static String revealed(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int point = text.codePointAt(i);
            plain.appendCodePoint(isHidden(point) ? '?' : point);
        }
        return plain.toString();
    }

    private static boolean isHidden(int point) {
        return Character.isISOControl(point) || Character.getType(point) == Character.FORMAT;
    }

    /** Text that was pasted from a web page or a word processor has spaces of every width, even none. */
    public static boolean isBlank(int letter) {
        if (letter > ' ' && letter < NEXT_LINE) {
            return false;
        }
        return Character.isWhitespace(letter)
                || Character.isSpaceChar(letter)
                || letter == ZERO_WIDTH_SPACE
                || letter == NEXT_LINE;
    }

    /** Users' text in quotes, cut to a length that a message can carry. */
    public static String quote(String text) {
        return "'" + revealed(shortened(text, LONGEST_QUOTE, "...")) + "'";
    }

    /** Users' text, cut after this many whole characters and given an ellipsis if it has more. */
    public static String shortened(String text, int characters, String ellipsis) {
        boolean fits = text.codePointCount(0, text.length()) <= characters;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, characters)) + ellipsis;
    }
}
