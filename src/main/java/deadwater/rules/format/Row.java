package deadwater.rules.format;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A row of a grid as people paste it: {@code #.P}, {@code 1 0 P}, {@code "#";;"P"} or {@code [1, 0, P],}.
 *
 * @param cells a capital symbol for each cell, or {@link #EMPTY}
 * @param isCellByCell whether a separator stands between every two cells, as in a spreadsheet's row
 */
record Row(Line line, String cells, char separator, boolean isCellByCell, boolean isInBrackets) {
    static final char EMPTY = ' ';

    private static final String ELLIPSIS = "…";
    private static final String CELLS = "#1.0*=PEZpez" + ELLIPSIS;
    private static final String QUOTES = "\"“”„";
    private static final String PUNCTUATION = " \t,;[]" + QUOTES;

    /** People write this for a start or a shark, so it is read as a cell, to be refused with advice. */
    private static final String START_OR_SHARK = "Ss";

    private static final String KNOWN = CELLS + PUNCTUATION + START_OR_SHARK;

    private static final Pattern DECIMAL = Pattern.compile("(^|[ \t,;\\[\"])[01]\\.0++($|[ \t,;\\]\"])");
    private static final Pattern TWO_FIELDS = Pattern.compile("[^ \t,;][ \t,;]++[^ \t,;]");

    /** Visits each row on the line, which may hold a whole grid in brackets. A blank line is one empty cell. */
    static void split(Line line, Consumer<Row> rows) {
        requireGridSyntax(line);
        String text = line.text();
        boolean isInBrackets = hasBrackets(text);
        char separator = separatorOf(text);
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) == '[' || text.charAt(end) == ']') {
                Row row = of(line, text.substring(start, end), separator, isInBrackets);
                // What stands between two rows in brackets is no row.
                if (!isInBrackets || row.isFilled() || (separator != '\t' && row.cells.length() > 2)) {
                    rows.accept(row);
                }
                start = end + 1;
            }
        }
    }

    private static Row of(Line line, String text, char separator, boolean isInBrackets) {
        StringBuilder cells = new StringBuilder();
        int inField = 0;
        int filledFields = 0;
        boolean isCellByCell = true;
        for (char next : (text.replace(ELLIPSIS, "...") + separator).toCharArray()) {
            if (next == separator) {
                if (inField == 0) {
                    cells.append(EMPTY);
                }
                filledFields += Math.min(1, inField);
                isCellByCell &= inField <= 1;
                inField = 0;
            } else if (PUNCTUATION.indexOf(next) < 0) {
                cells.append(Character.toUpperCase(next));
                inField++;
            }
        }
        boolean mayBeRows = hasAny(text, QUOTES) || separator == ';';
        if ((mayBeRows && !isCellByCell && filledFields > 1) || hasQuotesWithin(text, separator)) {
            throw line.fault(Text.LEVEL_ROW_ONE_OR_SEVERAL.with(Line.quote(text.strip())));
        }
        return new Row(line, cells.toString(), separator, isCellByCell, isInBrackets);
    }

    // As in "P.#" "..E", or "P" "" "E", where nothing but quotes and blanks would part the cells.
    private static boolean hasQuotesWithin(String text, char separator) {
        if (!hasAny(text, QUOTES)) {
            return false;
        }
        int quotes = 0;
        for (int i = 0; i < text.length() && quotes <= 2; i++) {
            quotes = text.charAt(i) == separator ? 0 : quotes + (QUOTES.indexOf(text.charAt(i)) < 0 ? 0 : 1);
        }
        return quotes > 2;
    }

    private static void requireGridSyntax(Line line) {
        String text = line.text();
        int unknown = firstUnknownCharacter(text);
        if (unknown >= 0) {
            int point = text.codePointAt(unknown);
            String hex = Integer.toHexString(point).toUpperCase(Locale.ROOT);
            throw line.fault(Text.LEVEL_ROW_UNKNOWN_CHARACTER.with(
                    UserText.revealed(new String(Character.toChars(point))),
                    "0".repeat(Math.max(0, 4 - hex.length())) + hex,
                    Line.quote(text.strip())));
        }
        if (text.contains(".0")
                && DECIMAL.matcher(text).find()
                && TWO_FIELDS.matcher(text).find()) {
            throw line.fault(Text.LEVEL_ROW_DECIMAL.get());
        }
        if (text.contains(",") && text.contains(";")) {
            throw line.fault(Text.LEVEL_ROW_MIXED_SEPARATORS.get());
        }
    }

    boolean isFilled() {
        return !cells.isBlank();
    }

    /** How many empty cells come before the first that is filled. */
    int indent() {
        return cells.length() - cells.stripLeading().length();
    }

    /** Beside commas or semicolons, a tab is only a blank. */
    static char separatorOf(String line) {
        return line.contains(";") ? ';' : line.contains(",") ? ',' : '\t';
    }

    static boolean hasBrackets(String line) {
        return hasAny(line, "[]");
    }

    /** Whether the line has a cell, and nothing that a grid may not have. */
    static boolean looksLikeRow(String line) {
        return firstUnknownCharacter(line) < 0 && hasAny(line, CELLS + START_OR_SHARK);
    }

    /** Whether the line is nothing but semicolons with a cell, or none, between each two. */
    static boolean hasOnlyCells(String line) {
        return countFields(line, field -> !field.isEmpty() && !isCell(field)) == 0;
    }

    /** Whether a line of fields between semicolons has a cell among them, or no word. */
    static boolean resemblesCells(String line) {
        return looksLikeRow(line)
                || countFields(line, Row::isCell) > 0
                || countFields(line, field -> field.codePointCount(0, field.length()) > 1) == 0;
    }

    private static boolean isCell(String field) {
        return field.equals("...") || (field.length() == 1 && CELLS.contains(field));
    }

    private static int countFields(String line, Predicate<String> wanted) {
        int count = 0;
        StringBuilder field = new StringBuilder();
        for (char next : (line + ';').toCharArray()) {
            if (next == ';') {
                count += wanted.test(field.toString().strip()) ? 1 : 0;
                field.setLength(0);
            } else if (QUOTES.indexOf(next) < 0) {
                field.append(next);
            }
        }
        return count;
    }

    /** Whether at least half of the characters are a grid's. A blank is one of those, unless it is beside a word. */
    static boolean isMostlyGrid(String line) {
        int all = line.codePointCount(0, line.length());
        long cells = line.chars()
                .filter(next -> next != ' ' && (CELLS + PUNCTUATION).indexOf(next) >= 0)
                .count();
        boolean hasWord = false;
        for (int i = 1; i < line.length(); i++) {
            hasWord |= Character.isLetter(line.charAt(i - 1)) && Character.isLetter(line.charAt(i));
        }
        long blanks = hasWord ? 0 : line.chars().filter(next -> next == ' ').count();
        return 2 * (cells + blanks) >= all;
    }

    private static int firstUnknownCharacter(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (KNOWN.indexOf(line.charAt(i)) < 0) {
                return i;
            }
        }
        return -1;
    }

    private static boolean hasAny(String line, String wanted) {
        for (int i = 0; i < wanted.length(); i++) {
            if (line.indexOf(wanted.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
