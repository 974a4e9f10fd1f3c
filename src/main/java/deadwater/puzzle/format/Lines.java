package deadwater.puzzle.format;

import deadwater.core.UserText;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A text's lines, without what a chat or an email puts round them. Every kind of space but the tab becomes an ordinary
 * blank. The lines are made afresh for each pass, as a file may have a million.
 */
final class Lines {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String FENCE = "```";
    private static final char QUOTE_MARK = '>';

    /** As in {@code ```text}. A word of nothing but p, e and z is a row. */
    private static final Pattern LANGUAGE = Pattern.compile("(?![pez01]*$)[a-z][a-z0-9]*");

    private final String source;
    private final String text;

    /** How many quote marks every line has. */
    private int depth = Integer.MAX_VALUE;

    private boolean isFenced;

    Lines(String source, String text) {
        this.source = source;
        this.text = text;
        split(source, text, line -> {
            String content = line.text().strip();
            if (!content.replace(QUOTE_MARK, ' ').isBlank() && !content.startsWith(FENCE)) {
                depth = Math.min(depth, quoteMarks(content));
            }
        });
    }

    void forEach(Consumer<Line> reader) {
        isFenced = false;
        split(source, text, line -> reader.accept(line.saying(unfenced(unquoted(line.text())))));
    }

    private static void split(String source, String text, Consumer<Line> reader) {
        StringBuilder line = new StringBuilder();
        int number = 1;
        for (int i = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next != '\r' && next != '\n') {
                line.append(next != '\t' && UserText.isBlank(next) ? ' ' : next);
            } else if (!text.startsWith("\r\n", i)) {
                reader.accept(new Line(source, number++, line.toString()));
                line.setLength(0);
            }
        }
        reader.accept(new Line(source, number, line.toString()));
    }

    private static int quoteMarks(String line) {
        int marks = 0;
        for (int i = 0; i < line.length() && (line.charAt(i) == QUOTE_MARK || line.charAt(i) == ' '); i++) {
            marks += line.charAt(i) == QUOTE_MARK ? 1 : 0;
        }
        return marks;
    }

    private String unquoted(String line) {
        int start = 0;
        for (int marks = Math.min(depth, quoteMarks(line.strip())); marks > 0; marks--) {
            start = line.indexOf(QUOTE_MARK, start) + 1;
        }
        return line.substring(start);
    }

    // Some chats put the backticks on the first and last lines of the text itself.
    private String unfenced(String line) {
        String rest = line;
        if (line.strip().startsWith(FENCE)) {
            isFenced = !isFenced;
            rest = line.substring(line.indexOf(FENCE) + FENCE.length());
            if (LANGUAGE.matcher(rest.strip()).matches()
                    || rest.replace('`', ' ').isBlank()) {
                return "";
            }
        }
        if (isFenced && rest.strip().endsWith(FENCE) && !rest.contains(":")) {
            isFenced = false;
            return rest.substring(0, rest.lastIndexOf(FENCE));
        }
        return rest;
    }
}
