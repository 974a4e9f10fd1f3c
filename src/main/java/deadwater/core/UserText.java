package deadwater.core;

/** Makes text that a user typed or saved fit to be shown. */
public final class UserText {
    // Each letter from U+00C0 to U+017F without its accent, or ? if it has none. A browser has no Normalizer.
    private static final String BARE = "AAAAAA?CEEEEIIII?NOOOOO??UUUUY??aaaaaa?ceeeeiiii?nooooo??uuuuy?y"
            + "AaAaAaCcCcCcCcDd??EeEeEeEeEeGgGgGgGgHh??IiIiIiIiII??JjKk?LlLlLl?"
            + "???NnNnNn???OoOoOo??RrRrRrSsSsSsSsTtTt??UuUuUuUuUuUuWwYyYZzZzZzS";
    private static final int FIRST_ACCENTED = 0xC0;

    private UserText() {}

    /** The Latin letter that is left when an accent is taken off. Any other character stays as it is. */
    public static char withoutAccent(char letter) {
        int index = letter - FIRST_ACCENTED;
        return index < 0 || index >= BARE.length() || BARE.charAt(index) == '?' ? letter : BARE.charAt(index);
    }

    /** Users' text with a {@code ?} for each character that a terminal would obey, or hide, instead of showing. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int point = text.codePointAt(i);
            boolean hidden = Character.isISOControl(point) || Character.getType(point) == Character.FORMAT;
            safe.appendCodePoint(hidden ? '?' : point);
        }
        return safe.toString();
    }

    /** Users' text, cut after this many whole characters and given an ellipsis if it has more. */
    public static String shortened(String text, int characters, String ellipsis) {
        boolean fits = text.codePointCount(0, text.length()) <= characters;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, characters)) + ellipsis;
    }
}
