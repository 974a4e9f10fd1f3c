package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;

/** Writes a zip without compression or dates. The page's {@code ZipOutputStream} does not mark names as UTF-8. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer here is freshly allocated.
final class ZipWriter {
    private static final int SPARE_BYTES = 1 << 18;
    private static final short VERSION = 20;
    // Debian's unzip reads the names of a zip from DOS in a code page, even if they are marked as UTF-8.
    private static final short MADE_ON_UNIX = 3 << 8 | VERSION;
    private static final int ORDINARY_FILE = 0100644 << 16;
    private static final short FIRST_OF_JANUARY_1980 = 0x21;

    private final OutputStream out;
    private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
    private final Set<Long> added = new HashSet<>();
    private int position;
    private short count;

    ZipWriter(OutputStream out) {
        this.out = out;
    }

    /** Whether {@link Zip} will still read it, with room to spare for the names. */
    boolean hasRoomFor(long bytes) {
        return count < LevelFinder.MAX_ENTRIES && position + directory.size() + bytes < Zip.MAX_BYTES - SPARE_BYTES;
    }

    void add(String path, byte[] bytes) throws IOException {
        byte[] name = path.getBytes(UTF_8);
        long fingerprint = fingerprint(bytes);
        added.add(fingerprint);
        ByteBuffer header = start(Zip.LOCAL_HEADER, Zip.LOCAL_HEADER_BYTES).putShort(4, VERSION);
        header.putShort(6, (short) Zip.NAME_IS_UTF_8).putShort(12, FIRST_OF_JANUARY_1980);
        header.putInt(14, (int) fingerprint).putInt(18, bytes.length).putInt(22, bytes.length);
        out.write(header.putShort(26, (short) name.length).array());
        out.write(name);
        out.write(bytes);
        // The directory's record repeats the header's fields.
        ByteBuffer record =
                start(Zip.RECORD, Zip.RECORD_BYTES).putShort(MADE_ON_UNIX).putInt(38, ORDINARY_FILE);
        directory.write(record.put(header.array(), 4, 26).putInt(42, position).array());
        directory.write(name);
        position += Zip.LOCAL_HEADER_BYTES + name.length + bytes.length;
        count++;
    }

    /** Whether a file with these contents has been added, going by its length and checksum. */
    boolean holds(byte[] bytes) {
        return added.contains(fingerprint(bytes));
    }

    /** The length, and below it the checksum. */
    private static long fingerprint(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return (long) bytes.length << Integer.SIZE | checksum.getValue();
    }

    void finish() throws IOException {
        directory.writeTo(out);
        ByteBuffer end = start(Zip.END, Zip.END_BYTES).putShort(8, count).putShort(10, count);
        out.write(end.putInt(12, directory.size()).putInt(16, position).array());
    }

    private static ByteBuffer start(int signature, int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(signature);
    }
}
