package deadwater.rules.format;

import deadwater.base.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Classifies each line of a level's text. That depends on the grid: where semicolons separate the cells, a row may
 * start with one, and a spreadsheet pads every line to the grid's width.
 */
final class Outline {
    enum LineKind {
        COMMENT,
        TITLE,
        HEADER,
        /** A row, several rows in brackets, or a line that is blank. */
        GRID
    }

    static final String COMMENT = ";";

    private final Lines lines;

    /** The row that best shows how the grid is written. */
    private String sampleRow = "";

    private char separator = ',';

    /** The number of fields in the sample row, empty ones included, or 0 if the grid is not from a spreadsheet. */
    private int fields;

    private boolean hasBegun;

    Outline(String source, String text) {
        lines = new Lines(source, text);
        lines.forEach(line -> {
            if (weight(line.text()) > weight(sampleRow)) {
                sampleRow = line.text();
            }
        });
        if (!sampleRow.isEmpty() && !Row.hasBrackets(sampleRow)) {
            separator = Row.separatorOf(sampleRow);
            fields = countFields(sampleRow);
        }
    }

    // A row that starts with a semicolon may have been made a comment, so it counts only if there is no other.
    private static int weight(String row) {
        if (!Row.looksLikeRow(row)) {
            return 0;
        }
        if (row.strip().startsWith(COMMENT)) {
            return Row.hasOnlyCells(row) ? 1 : 0;
        }
        return row.contains(";") ? 3 : 2;
    }

    /** Visits every line. Lines other than rows get plain blanks, and lose a spreadsheet's padding and quotes. */
    void forEach(BiConsumer<LineKind, Line> reader) {
        hasBegun = false;
        lines.forEach(line -> {
            String words = LevelFile.withPlainBlanks(unpadded(line.text()));
            LineKind kind = kindOf(line, words);
            hasBegun |= kind != LineKind.COMMENT && !words.isEmpty();
            boolean isTypedComment = line.text().strip().startsWith(COMMENT);
            reader.accept(
                    kind,
                    kind == LineKind.GRID
                            ? line
                            : line.withText(isTypedComment ? LevelFile.withPlainBlanks(line.text()) : words));
        });
    }

    private LineKind kindOf(Line line, String words) {
        if (line.text().strip().startsWith(COMMENT)) {
            return kindAfterSemicolon(line, words);
        }
        if (words.startsWith(COMMENT)) {
            return LineKind.COMMENT;
        }
        if (words.contains(":")) {
            return LineKind.HEADER;
        }
        return !hasBegun && isTitle(line.text(), words) ? LineKind.TITLE : LineKind.GRID;
    }

    private static boolean isTitle(String line, String words) {
        // Neither one strange letter among empty cells nor a remark after a row makes a title of that row.
        String title = words.codePointCount(0, words.length()) > 1 ? words : line.replace(" ", "");
        boolean isRowAndRemark = Row.looksLikeRow(words.substring(0, Math.max(0, words.indexOf(COMMENT))));
        return !words.isEmpty() && !isRowAndRemark && !Row.isMostlyGrid(title);
    }

    private LineKind kindAfterSemicolon(Line line, String words) {
        if (separator != ';') {
            return LineKind.COMMENT;
        }
        boolean fitsTheGrid = countFields(line.text()) == fields;
        if (words.contains(":")
                && !words.startsWith(COMMENT)
                && line.text().strip().endsWith(";")) {
            throw line.fault(Text.LEVEL_HEADER_OR_COMMENT.get());
        }
        // A row with a typo must be refused, and not dropped as a comment.
        return Row.hasOnlyCells(line.text()) || (fitsTheGrid && Row.resemblesCells(line.text()))
                ? LineKind.GRID
                : LineKind.COMMENT;
    }

    private int countFields(String line) {
        return line.length() - line.replace(String.valueOf(separator), "").length() + 1;
    }

    /** The words in a spreadsheet's row that has one cell filled, or a key and a value. Any other line is as it was. */
    private String unpadded(String line) {
        boolean startsQuoted = line.strip().startsWith("\"");
        if (!startsQuoted && (separator == '\t' || line.indexOf(separator) < 0)) {
            return line;
        }
        List<String> filled = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean isQuoted = false;
        boolean hasText = false;
        int count = 0;
        for (int i = 0; i <= line.length() && filled.size() <= 2; i++) {
            char next = i < line.length() ? line.charAt(i) : separator;
            if (isQuoted && line.startsWith("\"\"", i)) {
                field.append(line.charAt(i++));
            } else if (next == '"' && (isQuoted || !hasText)) {
                isQuoted = !isQuoted;
            } else if (isQuoted || next != separator) {
                field.append(next);
                hasText |= next != ' ';
            } else {
                count++;
                if (hasText) {
                    filled.add(field.toString().strip());
                }
                field.setLength(0);
                hasText = false;
            }
        }
        // Tabs are blanks anyway, and a name may well end with one comma.
        boolean isPadded = count == fields && (separator == ';' || (separator == ',' && fields > 2));
        boolean isFromSheet = !isQuoted && (isPadded || startsQuoted);
        boolean isOneThing = filled.size() < 2 || (filled.size() == 2 && isKey(filled.get(0)));
        return isFromSheet && isOneThing ? String.join(" ", filled) : line;
    }

    private static boolean isKey(String field) {
        return field.indexOf(':') == field.length() - 1;
    }
}
