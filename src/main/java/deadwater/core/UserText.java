package deadwater.core;

/** Makes text that a user typed or saved fit to be shown. */
public final class UserText {
    private UserText() {}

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
