package deadwater.card;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.files.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the owner's settings in whichever way Notepad, WordPad or TextEdit has saved them. */
public final class SettingsText {
    /** Rich text is many times as long as its words. */
    private static final int MOST_BYTES = 1 << 20;

    private SettingsText() {}

    /** Throws a {@link BadInput} if the file cannot be read, or has too many letters. */
    public static String read(Path file, int mostLetters) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be read: " + UserFiles.cause(e));
        }
        // PowerShell appends UTF-16 to any file, and a card that was not ejected can end one in zeros.
        String text = decoded(bytes).replace("\0", "");
        if (text.startsWith(RichText.START)) {
            text = RichText.plain(text, ansi());
        }
        if (bytes.length > MOST_BYTES || text.length() > mostLetters) {
            throw new BadInput(file + " is too long to be the settings. Keep only the lines that you need");
        }
        return text;
    }

    private static String decoded(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, UTF_16);
        }
        String text = new String(bytes, UTF_8);
        boolean saysUtf8 = text.startsWith("\uFEFF");
        return saysUtf8 || text.indexOf('\uFFFD') < 0 ? text : new String(bytes, ansi());
    }

    /** A wrong guess can spoil only a comment or a name in the playlist, since all else is ASCII. */
    private static Charset ansi() {
        return Charset.forName("windows-1252");
    }
}
