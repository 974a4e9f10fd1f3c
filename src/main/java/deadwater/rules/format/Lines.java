package deadwater.rules.format;

import deadwater.base.UserText;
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

    /** What some programs put before a table for Excel's sake, and the heading of a draft that has been renamed. */
    private static final Pattern HEADING = Pattern.compile("\"?sep=[,;\t]\"? *|deadwater-draft 1( [^:]*)?");

    private final String source;
    private final String text;

    /** How many quote marks every line has. */
    private int depth = Integer.MAX_VALUE;

    private boolean isFenced;

    Lines(String source, String text) {
        this.source = source;
        this.text = UserText.replacing(text, next -> UserText.isBlank(next) && "\t\r\n".indexOf(next) < 0, ' ');
        split(line -> {
            String content = line.text().strip();
            if (content.chars().anyMatch(next -> next != QUOTE_MARK && next != ' ') && !content.startsWith(FENCE)) {
                depth = Math.min(depth, quoteMarks(content));
            }
        });
    }

    void forEach(Consumer<Line> reader) {
        isFenced = false;
        split(line -> {
            boolean isHeading =
                    line.number() == 1 && HEADING.matcher(line.text()).matches();
            reader.accept(line.withText(isHeading ? "" : unfenced(unquoted(line.text()))));
        });
    }

    private void split(Consumer<Line> reader) {
        int number = 1;
        int start = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
        for (int end = start; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) == '\n' || text.charAt(end) == '\r') {
                reader.accept(new Line(source, number++, text.substring(start, end)));
                end += text.startsWith("\r\n", end) ? 1 : 0;
                start = end + 1;
            }
        }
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
