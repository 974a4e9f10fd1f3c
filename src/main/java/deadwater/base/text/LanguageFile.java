package deadwater.base.text;

import deadwater.base.UserText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an owner's language file. A line with a mistake is noted and passed over. {@code Properties} would not say which
 * line that is.
 */
final class LanguageFile {
    private static final Pattern ENTRY =
            Pattern.compile("([^=:\\s\u00A0\u202F]+)[\\s\u00A0\u202F]*[=:](.*)", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u[0-9a-fA-F]{4}|.)");
    private static final Pattern ARGUMENT = Pattern.compile("\\{([0-9])(\\|[^{|}]*\\|[^{|}]*)?\\}");
    private static final int LONGEST_TEXT = 1_000;

    private final Map<Text, String> texts = new EnumMap<>(Text.class);
    private final List<String> mistakes = new ArrayList<>();

    LanguageFile(String source, String content) {
        String[] lines = content.replace("\uFEFF", "").split("\r\n|\r|\n", -1);
        for (int i = 0; i < lines.length; i++) {
            int number = i + 1;
            String line = stripped(lines[i]);
            if (line.isEmpty() || line.charAt(0) == '#' || line.charAt(0) == '!') {
                continue;
            }
            while (line.endsWith("\\")
                    && !line.endsWith("\\\\")
                    && i + 1 < lines.length
                    && line.length() < 8 * LONGEST_TEXT) {
                line = line.substring(0, line.length() - 1) + stripped(lines[++i]);
            }
            String mistake = read(line);
            if (mistake != null) {
                mistakes.add(source + ":" + number + ": " + mistake);
            }
        }
    }

    Map<Text, String> texts() {
        return texts;
    }

    List<String> mistakes() {
        return mistakes;
    }

    private @Nullable String read(String line) {
        Matcher entry = ENTRY.matcher(line);
        if (!entry.matches()) {
            return "a line must be a key, = and a text, but this is " + UserText.quote(line);
        }
        Text key;
        try {
            key = Language.key(entry.group(1));
        } catch (IllegalArgumentException unknown) {
            return "there is no key " + UserText.quote(entry.group(1));
        }
        String text = stripped(unescaped(entry.group(2)));
        String mistake = mistakeIn(text, Language.ENGLISH.text(key.ordinal()));
        if (mistake != null) {
            return entry.group(1) + " " + mistake;
        }
        boolean hasLines = Language.ENGLISH.text(key.ordinal()).contains("\n");
        String safe = String.join(
                hasLines ? "\n" : " ",
                Stream.of(text.split("\n", 0)).map(UserText::printable).toList());
        return texts.put(key, safe) == null ? null : entry.group(1) + " is given twice, and the later text is used";
    }

    private static @Nullable String mistakeIn(String text, String english) {
        if (text.isEmpty() || text.length() > LONGEST_TEXT) {
            return text.isEmpty() ? "has no text" : "has more than " + LONGEST_TEXT + " characters";
        }
        Matcher argument = ARGUMENT.matcher(text);
        while (argument.find()) {
            if (!english.contains("{" + argument.group(1))) {
                return "has {" + argument.group(1) + "}, which the English text does not have";
            }
        }
        String rest = argument.replaceAll("");
        return rest.contains("{") || rest.contains("}") ? "has a brace that is not of {0} or {0|one|many}" : null;
    }

    private static String unescaped(String text) {
        StringBuilder plain = new StringBuilder();
        int done = 0;
        for (Matcher escape = ESCAPE.matcher(text); escape.find(); done = escape.end()) {
            String code = escape.group(1);
            plain.append(text, done, escape.start());
            if (code.length() > 1) {
                plain.append((char) Integer.parseInt(code.substring(1), 16));
            } else {
                plain.append(code.equals("n") ? "\n" : code.equals("t") ? " " : code);
            }
        }
        return plain.append(text, done, text.length()).toString().replace('\t', ' ');
    }

    // A word processor puts blanks of every width round the equals sign.
    private static String stripped(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && UserText.isBlank(text.charAt(from))) {
            from++;
        }
        while (to > from && UserText.isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }
}
