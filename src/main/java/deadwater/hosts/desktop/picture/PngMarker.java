package deadwater.hosts.desktop.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * A text chunk that marks a PNG file as drawn by Deadwater, and unchanged. Many picture editors keep such chunks, so beside
 * the maker's name it has a checksum of all that follows it.
 */
public final class PngMarker {
    // The signature and the IHDR chunk, which must come first.
    private static final int HEADER_BYTES = 33;
    private static final int SEAL_BYTES = sealFor(new byte[0], 0).length;
    private static final int LARGEST_PICTURE_BYTES = 32 << 20;

    private PngMarker() {}

    public static byte[] sealed(byte[] png) {
        return ByteBuffer.allocate(png.length + SEAL_BYTES)
                .put(png, 0, HEADER_BYTES)
                .put(sealFor(png, HEADER_BYTES))
                .put(png, HEADER_BYTES, png.length - HEADER_BYTES)
                .array();
    }

    /** Whether a file was sealed here, and has not been changed since. */
    public static boolean isUnbroken(Path file) throws IOException {
        byte[] png = Files.size(file) > LARGEST_PICTURE_BYTES ? new byte[0] : Files.readAllBytes(file);
        int end = HEADER_BYTES + SEAL_BYTES;
        return png.length > end && Arrays.equals(png, HEADER_BYTES, end, sealFor(png, end), 0, SEAL_BYTES);
    }

    private static byte[] sealFor(byte[] png, int from) {
        String type = "tEXt";
        String text = "Software\0Deadwater " + HexFormat.of().toHexDigits(checksum(png, from));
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
