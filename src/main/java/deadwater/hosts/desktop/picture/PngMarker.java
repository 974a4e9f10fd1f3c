package deadwater.hosts.desktop.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A text chunk that marks a PNG file as drawn by Deadwater, and unchanged. Many picture editors keep such chunks, so beside
 * the maker's name it has a checksum of all that follows it.
 */
public final class PngMarker {
    /** What a picture is for, which decides what may replace it. Its letter is in the mark. */
    public enum Purpose {
        /** Also that of every picture from a release whose marks had no letter. */
        UNSTATED(""),
        BOARD(" b"),
        BOARD_WITH_ANSWERS(" B"),
        WORKSHEET(" w"),
        ANSWER_SHEET(" W");

        private final String letter;

        Purpose(String letter) {
            this.letter = letter;
        }

        public boolean hasAnswers() {
            return this == BOARD_WITH_ANSWERS || this == ANSWER_SHEET;
        }

        public boolean isSheet() {
            return this == WORKSHEET || this == ANSWER_SHEET;
        }
    }

    // The signature and the IHDR chunk, which must come first.
    private static final int HEADER_BYTES = 33;
    private static final int LARGEST_PICTURE_BYTES = 32 << 20;

    private PngMarker() {}

    public static byte[] sealed(byte[] png) {
        return sealed(png, HEADER_BYTES, Purpose.UNSTATED);
    }

    /** Adds a purpose to the mark of a picture that {@link #sealed} has returned. */
    public static byte[] withPurpose(byte[] sealed, Purpose purpose) {
        return sealed(sealed, endOfSeal(Purpose.UNSTATED), purpose);
    }

    private static byte[] sealed(byte[] png, int from, Purpose purpose) {
        return ByteBuffer.allocate(endOfSeal(purpose) + png.length - from)
                .put(png, 0, HEADER_BYTES)
                .put(sealFor(png, from, purpose))
                .put(png, from, png.length - from)
                .array();
    }

    /** Empty unless the file was sealed here, and has not been changed since. */
    public static Optional<Purpose> purposeOf(Path file) throws IOException {
        byte[] png = Files.size(file) > LARGEST_PICTURE_BYTES ? new byte[0] : Files.readAllBytes(file);
        for (Purpose purpose : Purpose.values()) {
            int end = endOfSeal(purpose);
            if (png.length > end
                    && Arrays.equals(png, HEADER_BYTES, end, sealFor(png, end, purpose), 0, end - HEADER_BYTES)) {
                return Optional.of(purpose);
            }
        }
        return Optional.empty();
    }

    private static int endOfSeal(Purpose purpose) {
        return HEADER_BYTES + sealFor(new byte[0], 0, purpose).length;
    }

    private static byte[] sealFor(byte[] png, int from, Purpose purpose) {
        String type = "tEXt";
        String text = "Software\0Deadwater " + HexFormat.of().toHexDigits(checksum(png, from)) + purpose.letter;
        byte[] body = (type + text).getBytes(ISO_8859_1);
        return ByteBuffer.allocate(body.length + 2 * Integer.BYTES)
                .putInt(text.length())
                .put(body)
                .putInt(checksum(body, 0))
                .array();
    }

    private static int checksum(byte[] bytes, int from) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return (int) crc.getValue();
    }
}
