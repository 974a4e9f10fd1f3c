package deadwater.hosts.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.device.Button;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The words of a mock script, one at a time. It never waits for input beyond the blank that ends a word, and it matches
 * bytes in place, so that only {@code choose} allocates.
 */
final class Script {
    enum Word {
        TAP,
        HOLD,
        RELEASE,
        PAUSE,
        SHOW,
        TONES,
        SAY,
        CHOOSE,
        END;

        /** Whether it readsScreen at the screen, which must first have answered the last press. */
        boolean readsScreen() {
            return this == SHOW || this == TONES || this == SAY || this == CHOOSE;
        }
    }

    private static final int LONGEST_WORD = 32;
    // A pack is named after its folder, and no file system allows a name this long.
    private static final int LONGEST_NAME = 1024;
    private static final Word[] COMMANDS = {Word.SHOW, Word.TONES, Word.SAY, Word.CHOOSE};
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    private final InputStream in;

    private final byte[] letters = new byte[LONGEST_NAME];
    private int length;
    /** The byte after the last word, or -1 at the end of the input. */
    private int ahead = ' ';

    private long count;
    private Button button = Button.A;
    private int millis;

    Script(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /**
     * Blocks until there is another word, or the input ends.
     *
     * @throws BadInput for a word that is not part of the language
     */
    Word next() {
        readLetters(LONGEST_WORD);
        if (length == 0) {
            return Word.END;
        }
        for (Word command : COMMANDS) {
            if (spells(command.name(), 0)) {
                return command;
            }
        }
        Word word = letters[0] == '+' ? Word.HOLD : letters[0] == '-' ? Word.RELEASE : Word.TAP;
        for (int i = 0; i < Button.COUNT; i++) {
            if (spells(Button.of(i).name(), word == Word.TAP ? 0 : 1)) {
                button = Button.of(i);
                return word;
            }
        }
        millis = number();
        return Word.PAUSE;
    }

    /** The button of the last tap, hold or release. */
    Button button() {
        return button;
    }

    /** The length of the last pause. */
    int millis() {
        return millis;
    }

    /**
     * Reads what follows {@code choose}, and returns its index among a menu's LED words. Those may have blanks in them,
     * so the longest that the rest of the line begins with is taken, unless quotes say where it ends.
     */
    int item(List<String> ledWords) {
        List<String> keys = ledWords.stream().map(Script::key).toList();
        readLetters(LONGEST_NAME);
        String name = text();
        int item = -1;
        long countAtItem = count;
        while (true) {
            if (keys.contains(key(name))) {
                item = keys.indexOf(key(name));
                countAtItem = count;
                in.mark(4 * LONGEST_NAME);
            }
            if (!mayGoOn(name, keys) || !lineGoesOn()) {
                break;
            }
            readLetters(LONGEST_NAME);
            name += " " + text();
        }
        count = countAtItem;
        if (item < 0) {
            throw refusal(name, "the words of this menu are " + listed(ledWords));
        }
        returnToMark();
        return item;
    }

    /** Says what is wrong with the word that was read last. */
    BadInput refusal(String rule) {
        return refusal(text(), rule);
    }

    private BadInput refusal(String word, String rule) {
        return new BadInput("word " + count + " of the script is '" + word + "'; " + rule);
    }

    private static boolean mayGoOn(String name, List<String> keys) {
        String start = key(name) + " ";
        return !name.matches("\".*\"") && keys.stream().anyMatch(key -> key.startsWith(start));
    }

    /** Leaves out what cannot be seen on the LEDs or is lost in a shell: case, quotes and the kind of blank. */
    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replace("\"", "")
                .replaceAll("\\h+", " ")
                .strip()
                .toUpperCase(Locale.ROOT);
    }

    private static String listed(List<String> ledWords) {
        return ledWords.stream()
                .distinct()
                .map(word -> word.contains(" ") ? '"' + word + '"' : word)
                .collect(Collectors.joining(", "));
    }

    private void readLetters(int most) {
        length = 0;
        count++;
        for (; ahead >= 0 && (length == 0 || !Character.isWhitespace(ahead)); advance()) {
            if (!Character.isWhitespace(ahead)) {
                append((byte) ahead, most);
            }
        }
    }

    /** Passes over the blanks after a word, and says whether another follows on the same line. */
    private boolean lineGoesOn() {
        while (ahead == ' ' || ahead == '\t') {
            advance();
        }
        return ahead >= 0 && !Character.isWhitespace(ahead);
    }

    private void advance() {
        try {
            ahead = in.read();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private void returnToMark() {
        try {
            in.reset();
        } catch (IOException e) {
            throw unreadable(e);
        }
        // The mark was set just after the blank that ended a word.
        ahead = ' ';
    }

    private static BadInput unreadable(IOException cause) {
        return new BadInput("cannot read the script: " + cause.getMessage());
    }

    private void append(byte letter, int most) {
        if (length == most) {
            throw refusal("no word has more than " + most + " characters");
        }
        letters[length++] = letter;
        if (count == 1 && Arrays.equals(letters, 0, length, BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length)) {
            length = 0;
        }
    }

    private String text() {
        return new String(letters, 0, length, UTF_8);
    }

    /** Whether the last word, from this letter on, is a name in lower case. */
    private boolean spells(String name, int from) {
        boolean same = length - from == name.length();
        for (int i = 0; same && i < name.length(); i++) {
            same = letters[from + i] == Character.toLowerCase(name.charAt(i));
        }
        return same;
    }

    private int number() {
        long value = 0;
        for (int i = 0; i < length; i++) {
            if (letters[i] < '0' || letters[i] > '9') {
                throw refusal("words are up, down, left, right, a, b and menu (+a holds, -a releases),"
                        + " a number of milliseconds, show, tones, say and choose WORD");
            }
            value = value * 10 + letters[i] - '0';
            if (value > Integer.MAX_VALUE) {
                throw refusal("the longest pause is " + Integer.MAX_VALUE + " ms");
            }
        }
        return (int) value;
    }
}
