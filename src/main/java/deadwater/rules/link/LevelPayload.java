package deadwater.rules.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.rules.format.LevelFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A level's file in base64url. A level that has lost its last rows may still be a level, so our links begin with a
 * comment on their length. That also tells where a link ends that has been wrapped over several lines.
 */
final class LevelPayload {
    private static final Pattern LENGTH = Pattern.compile("; ([0-9]{1,7}) bytes\n");
    private static final int LENGTH_LETTERS = 24;
    private static final long MAX_LETTERS = LevelFile.LIMIT.maxBytes() * 4L / 3 + 1;
    // What wrapping leaves in a link: blanks, a mail's quote marks, soft hyphens and blanks of no width.
    private static final String GAPS = " \t\r\n>\u00ad\u200b";
    // After these, letters belong to something else.
    private static final String ENDS = GAPS + "&?#<|";

    private LevelPayload() {}

    static String write(String level) {
        byte[] file = ("; " + level.getBytes(UTF_8).length + " bytes\n" + level).getBytes(UTF_8);
        if (file.length > LevelFile.LIMIT.maxBytes()) {
            throw new BadInput(Text.LINK_LEVEL_TOO_LARGE.with(LevelFile.LIMIT.inWords()));
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(file);
    }

    /** The level that a text begins with. Anything may follow it. */
    static String read(String text) {
        String head = letters(text, LENGTH_LETTERS);
        byte[] headBytes = decode(head.substring(0, Math.min(LENGTH_LETTERS, head.length() / 4 * 4)));
        Matcher length = LENGTH.matcher(new String(headBytes, UTF_8));
        int start = length.lookingAt() ? length.end() : 0;
        int wanted = start == 0 ? 1 : ((start + Integer.parseInt(length.group(1))) * 4 + 2) / 3;
        String letters = letters(text, wanted);
        if (letters.length() > MAX_LETTERS) {
            throw new BadInput(Text.LINK_TOO_LONG.with(LevelFile.LIMIT.inWords()));
        }
        if (start == 0 || letters.length() < wanted) {
            refuseStrayCharacter(text);
        } else if (letters.substring(wanted).chars().allMatch(letter -> letter == '_' || letter == '-')) {
            // Such as the end of a chat's italics.
            letters = letters.substring(0, wanted);
        }
        boolean ranIntoOtherWords = start > 0 && letters.length() > Math.max(wanted, endOfWord(text, 0));
        if (letters.length() < wanted || letters.length() % 4 == 1 || ranIntoOtherWords) {
            throw new BadInput(Text.LINK_CUT_SHORT.get());
        }
        return levelIn(decode(letters), start);
    }

    private static String levelIn(byte[] file, int start) {
        try {
            InputStream in = new ByteArrayInputStream(file, start, file.length - start);
            String level = LevelFile.LIMIT.read(Text.LINK_SOURCE_INNER.get(), in);
            LevelFile.parseUnchecked(Text.LINK_SOURCE_INNER.get(), level);
            return level;
        } catch (BadInput | IOException broken) {
            throw new BadInput(Text.LINK_BAD_LEVEL.with(String.valueOf(broken.getMessage())));
        }
    }

    /** Joins whole words from the start of a text, until there are this many letters or no more. */
    private static String letters(String text, int wanted) {
        StringBuilder letters = new StringBuilder();
        int at = 0;
        while (at < text.length() && letters.length() < wanted) {
            int end = endOfWord(text, at);
            if (end == at && GAPS.indexOf(text.charAt(at)) < 0) {
                break;
            }
            letters.append(text, at, end);
            at = Math.max(end, at + 1);
        }
        return letters.toString();
    }

    private static void refuseStrayCharacter(String text) {
        int end = endOfWord(text, 0);
        if (end + 1 < text.length() && ENDS.indexOf(text.charAt(end)) < 0 && isLetter(text.charAt(end + 1))) {
            throw new BadInput(Text.LINK_BAD_CHARACTER.with(UserText.shortened(text.substring(end), 1, "")));
        }
    }

    private static int endOfWord(String text, int start) {
        int end = start;
        while (end < text.length() && isLetter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isLetter(char letter) {
        return letter <= 'z' && (Character.isLetterOrDigit(letter) || letter == '-' || letter == '_');
    }

    private static byte[] decode(String letters) {
        return Base64.getUrlDecoder().decode(letters);
    }
}
