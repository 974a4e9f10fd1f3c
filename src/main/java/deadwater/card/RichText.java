package deadwater.card;

import java.nio.charset.Charset;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of an RTF file, which is what TextEdit and WordPad make of a new document. */
final class RichText {
    static final String START = "{\\rtf";

    private static final Pattern TOKEN = Pattern.compile(
            "\\\\(?<word>[a-z]+)(?<number>-?\\d{1,9})? ?|\\\\'(?<hex>\\p{XDigit}{2})|\\\\(?<symbol>\\r\\n|.)|.",
            Pattern.DOTALL);
    private static final Set<String> NOT_TEXT = Set.of("*", "fonttbl", "colortbl", "stylesheet", "info", "pict");

    private final StringBuilder text = new StringBuilder();
    private final Charset codePage;
    private int depth;
    private int hiddenFromDepth = Integer.MAX_VALUE;

    /** How many stand-ins follow each Unicode letter, for readers that know none. */
    private int standIns = 1;

    private int standInsLeft;

    private RichText(Charset codePage) {
        this.codePage = codePage;
    }

    static String plain(String rtf, Charset codePage) {
        RichText reader = new RichText(codePage);
        for (Matcher token = TOKEN.matcher(rtf); token.find(); ) {
            reader.read(token);
        }
        return reader.text.toString();
    }

    private void read(Matcher token) {
        if (token.group("word") != null) {
            obey(token.group("word"), token.group("number") == null ? 0 : Integer.parseInt(token.group("number")));
        } else if (token.group("hex") != null) {
            add(new String(new byte[] {(byte) Integer.parseInt(token.group("hex"), 16)}, codePage));
        } else if (token.group("symbol") != null) {
            obey(token.group("symbol"), 0);
        } else if (token.group().equals("{")) {
            depth++;
        } else if (token.group().equals("}")) {
            hiddenFromDepth = --depth < hiddenFromDepth ? Integer.MAX_VALUE : hiddenFromDepth;
        } else if (!"\r\n".contains(token.group())) {
            add(token.group());
        }
    }

    private void obey(String command, int number) {
        switch (command) {
            case "par", "line", "\n", "\r", "\r\n" -> add("\n");
            case "tab", "~" -> add(" ");
            case "_", "endash", "emdash" -> add("-");
            case "lquote", "rquote" -> add("'");
            case "ldblquote", "rdblquote" -> add("\"");
            case "\\", "{", "}" -> add(command);
            case "uc" -> standIns = number;
            case "u" -> {
                // TextEdit writes a line break within a paragraph as Unicode's line separator.
                add(number == 0x2028 ? "\n" : String.valueOf((char) number));
                standInsLeft = standIns;
            }
            default -> {
                if (NOT_TEXT.contains(command)) {
                    hiddenFromDepth = Math.min(hiddenFromDepth, depth);
                }
            }
        }
    }

    private void add(String letter) {
        if (standInsLeft > 0) {
            standInsLeft--;
        } else if (depth > 0 && depth < hiddenFromDepth) {
            text.append(letter);
        }
    }
}
