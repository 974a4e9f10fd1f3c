package deadwater.game.editor;

import deadwater.base.text.Text;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Keeps the titles of one list apart, by giving a number to each that is repeated. */
final class Titles {
    // In capitals, as the LEDs show them, with the last number that each was given.
    private final Map<String, Integer> used = new HashMap<>();

    String unique(String title) {
        int number = used.getOrDefault(capitals(title), 1);
        String unique = title;
        while (used.putIfAbsent(capitals(unique), 1) != null) {
            unique = Text.EDITOR_LIST_NAMESAKE.with(title, ++number);
        }
        used.put(capitals(title), number);
        return unique;
    }

    private static String capitals(String title) {
        return title.toUpperCase(Locale.ROOT);
    }
}
