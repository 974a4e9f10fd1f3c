package deadwater.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/**
 * The size that a kind of UTF-8 text may have.
 *
 * @param inWords such as {@code 1 MiB}
 */
public record TextLimit(int maxBytes, String inWords) {
    public static final TextLimit NONE = new TextLimit(Integer.MAX_VALUE - 1, "2 GiB");

    /** Throws {@link BadInput} with {@code source: cause} if a file of this size is too long. */
    public void require(String source, long bytes) {
        if (bytes > maxBytes) {
            throw new BadInput(Text.STORE_TOO_LARGE.with(source, inWords));
        }
    }

    /** Reads the text, or throws {@link BadInput} with {@code source: cause} if it is too long or is not UTF-8. */
    public String read(String source, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        require(source, bytes.length);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw notUtf8(source);
        }
    }

    public static BadInput notUtf8(String source) {
        return new BadInput(Text.STORE_NOT_UTF8.with(source));
    }
}
