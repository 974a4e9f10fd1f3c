package deadwater.rules.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A level or a code, as it stands after the page's address. Whatever cannot be read is {@link BadInput}. */
public sealed interface Link {
    /** What follows the page's address, from the {@code #} on. */
    String fragment();

    /** A link to a generated puzzle. */
    record ToCode(PuzzleCode code) implements Link {
        private static final String MARK = "#code=";

        @Override
        public String fragment() {
            return MARK + code;
        }

        private static ToCode read(String digits) {
            try {
                return new ToCode(PuzzleCode.parse(digits.replace("%20", "")));
            } catch (BadInput wrong) {
                throw new BadInput(Text.LINK_BAD_CODE.with(String.valueOf(wrong.getMessage())));
            }
        }
    }

    /**
     * A link to a level, which may still have a flaw.
     *
     * @param source what a message calls the text
     */
    record ToLevel(String source, String text) implements Link {
        private static final String MARK = "#level=";

        // A level that has lost its last rows may still be a level, so our links begin with a comment on their length.
        private static final Pattern LENGTH = Pattern.compile("; ([0-9]{1,7}) bytes\n");
        private static final long MAX_ENCODED_LENGTH = LevelFile.LIMIT.maxBytes() * 4L / 3 + 1;

        public ToLevel(String text) {
            this(Text.LINK_SOURCE.get(), text);
        }

        public Level level() {
            return LevelFile.parse(source, text);
        }

        @Override
        public String fragment() {
            byte[] file = ("; " + text.getBytes(UTF_8).length + " bytes\n" + text).getBytes(UTF_8);
            if (file.length > LevelFile.LIMIT.maxBytes()) {
                throw new BadInput(Text.LINK_LEVEL_TOO_LARGE.with(LevelFile.LIMIT.inWords()));
            }
            return MARK + Base64.getUrlEncoder().withoutPadding().encodeToString(file);
        }

        private static ToLevel read(String letters) {
            if (letters.length() > MAX_ENCODED_LENGTH) {
                throw new BadInput(Text.LINK_TOO_LONG.with(LevelFile.LIMIT.inWords()));
            }
            byte[] file = bytesOf(letters);
            Matcher length = LENGTH.matcher(new String(file, 0, Math.min(file.length, 20), UTF_8));
            int start = length.lookingAt() ? length.end() : 0;
            if (start > 0 && file.length - start < Integer.parseInt(length.group(1))) {
                throw cutShort();
            }
            try {
                InputStream in = new ByteArrayInputStream(file, start, file.length - start);
                String text = LevelFile.LIMIT.read(Text.LINK_SOURCE_INNER.get(), in);
                LevelFile.parseUnchecked(Text.LINK_SOURCE_INNER.get(), text);
                return new ToLevel(text);
            } catch (BadInput | IOException broken) {
                throw new BadInput(Text.LINK_BAD_LEVEL.with(String.valueOf(broken.getMessage())));
            }
        }

        private static byte[] bytesOf(String letters) {
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                if (letter > 'z' || !(Character.isLetterOrDigit(letter) || letter == '-' || letter == '_')) {
                    throw new BadInput(Text.LINK_BAD_CHARACTER.with(UserText.shortened(letters.substring(i), 1, "")));
                }
            }
            if (letters.isEmpty() || letters.length() % 4 == 1) {
                throw cutShort();
            }
            return Base64.getUrlDecoder().decode(letters);
        }

        private static BadInput cutShort() {
            return new BadInput(Text.LINK_CUT_SHORT.get());
        }
    }

    /** The link in an address or a message, if there is one. */
    static Optional<Link> in(String text) {
        int level = text.indexOf(ToLevel.MARK);
        int code = text.indexOf(ToCode.MARK);
        if (level >= 0) {
            return Optional.of(ToLevel.read(wordAt(text, level + ToLevel.MARK.length())));
        }
        return code < 0 ? Optional.empty() : Optional.of(ToCode.read(wordAt(text, code + ToCode.MARK.length())));
    }

    /** What somebody has pasted: a level's text, a link or a bare code. */
    static Link pasted(String text) {
        if (text.isBlank()) {
            throw new BadInput(Text.LINK_NOTHING_TO_PASTE.get());
        }
        ToLevel asLevel = new ToLevel(Text.LINK_SOURCE_PASTED.get(), text);
        try {
            // A level comes first, since its comments may well mention a link.
            LevelFile.parseUnchecked(asLevel.source(), text);
            return asLevel;
        } catch (BadInput noLevel) {
            String bare = text.strip();
            boolean isCode = bare.length() < 2 * PuzzleCode.LONG_DIGITS && bare.matches("[0-9][0-9 -]*");
            return isCode ? new ToCode(PuzzleCode.parse(bare)) : in(text).orElseThrow(() -> noLevel);
        }
    }

    /** Up to the next blank, and without the padding or the punctuation that a sentence may have put after it. */
    private static String wordAt(String text, int start) {
        int end = start;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        while (end > start && "=.,;:!?)]>\"'".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }
}
