package deadwater.rules.link;

import deadwater.base.BadInput;
import deadwater.rules.generate.PuzzleCode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a link in a text, also once a mail or a chat has escaped it, marked it up or added parameters to it. */
final class LinkFinder {
    private static final Pattern PARAMETER = Pattern.compile("[#&](level|code|stage|day)=");
    private static final Pattern WORD = Pattern.compile("[0-9A-Za-z-]{0,40}");
    private static final Pattern SPACED_CODE = Pattern.compile("[0-9]{3,4} [0-9]{3,4}");
    // A link may pass through several redirectors, and each escapes it again.
    private static final int MOST_ESCAPES = 3;
    // Markup may show a shortened link before the whole one.
    private static final int MOST_TRIES = 4;

    private LinkFinder() {}

    static Optional<Link> find(String escaped) {
        String text = escaped;
        for (int i = 0; i < MOST_ESCAPES; i++) {
            text = unescaped(text);
        }
        String fragment = text.indexOf('#') < 0 ? "" : text.substring(text.indexOf('#'));
        Matcher parameter = PARAMETER.matcher(fragment);
        BadInput firstFault = null;
        for (int tries = 0; tries < MOST_TRIES && parameter.find(); tries++) {
            try {
                return Optional.of(read(parameter.group(1), fragment.substring(parameter.end())));
            } catch (BadInput fault) {
                firstFault = firstFault == null ? fault : firstFault;
            }
        }
        if (firstFault != null) {
            throw firstFault;
        }
        return Optional.empty();
    }

    private static Link read(String name, String rest) {
        String word = startOf(rest, WORD);
        return switch (name) {
            case "level" -> new Link.ToLevel(LevelPayload.read(rest));
            case "stage" -> Link.ToStage.read(word);
            case "day" -> Link.ToDay.read(word);
            default ->
                Link.ToCode.read(PuzzleCode.tryParse(startOf(rest, SPACED_CODE).replace(" ", ""))
                        .map(PuzzleCode::toString)
                        .orElse(word));
        };
    }

    private static String startOf(String text, Pattern pattern) {
        Matcher start = pattern.matcher(text);
        return start.lookingAt() ? start.group() : "";
    }

    /** Only ASCII matters in a link, so each escaped byte becomes one character. */
    private static String unescaped(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        int at = 0;
        while (at < text.length()) {
            int escape = text.charAt(at) == '%' && at + 2 < text.length()
                    ? Character.digit(text.charAt(at + 1), 16) << 4 | Character.digit(text.charAt(at + 2), 16)
                    : -1;
            plain.append(escape < 0 ? text.charAt(at) : (char) escape);
            at += escape < 0 ? 1 : 3;
        }
        return plain.toString();
    }
}
