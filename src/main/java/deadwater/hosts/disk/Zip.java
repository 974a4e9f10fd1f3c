package deadwater.hosts.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * Reads a zip's directory one record at a time. Java's own readers load it whole, which can take more than a handheld's
 * heap, and do not tell how a name was encoded. The offsets are those of section 4.3 of PKWARE's APPNOTE.
 */
record Zip(String label, SeekableByteChannel file) {
    static final int MAX_NAME_KIBIBYTES = 512;

    private static final int LOCAL_HEADER = 0x04034b50;
    private static final int LOCAL_HEADER_BYTES = 30;
    private static final int RECORD = 0x02014b50;
    private static final int RECORD_BYTES = 46;
    private static final int END = 0x06054b50;
    private static final int END_BYTES = 22;
    private static final int END_64 = 0x06064b50;
    private static final int END_64_BYTES = 56;
    private static final int LOCATOR_64_BYTES = 20;
    private static final int EXTRA_64 = 1;
    private static final long SEE_EXTRA_64 = 0xFFFFFFFFL;
    private static final int LONGEST_COMMENT = 0xFFFF;
    private static final int ENCRYPTED = 1;
    private static final int NAME_IS_UTF_8 = 1 << 11;

    /**
     * A file or a folder in the zip.
     *
     * @param path with a slash between folders, whichever way the zip's maker wrote it
     * @param pathAsUtf8 the name's bytes read as UTF-8, from which a stage's id is made
     */
    record Member(String path, String pathAsUtf8, boolean isDeflated, long size, int checksum, long position) {}

    /** @param shift how many bytes of something else come before the zip */
    private record Directory(long position, long bytes, long shift) {}

    /** The members whose paths are wanted. Throws {@link BadInput} as soon as they take a pack past a limit. */
    List<Member> members(Predicate<String> isWanted, int most, int seenBefore) throws IOException {
        Directory directory = directory();
        InputStream records = new BufferedInputStream(from(directory.position()));
        List<Member> members = new ArrayList<>();
        int nameBytes = 0;
        for (long left = directory.bytes(); left > 0; ) {
            ByteBuffer record = next(records, RECORD_BYTES);
            require(record.getInt(0) == RECORD);
            byte[] name = next(records, record.getChar(28)).array();
            ByteBuffer extra = next(records, record.getChar(30));
            next(records, record.getChar(32));
            left -= RECORD_BYTES + name.length + extra.capacity() + record.getChar(32);
            Member member = member(record, name, extra, directory.shift());
            if (isWanted.test(member.path())) {
                members.add(member);
                nameBytes += name.length;
            }
            if (seenBefore + members.size() > most) {
                throw new BadInput("not read, as a pack may have only " + most + " files and folders");
            }
            if (nameBytes > MAX_NAME_KIBIBYTES << 10) {
                throw new BadInput("the names in the zip come to over " + MAX_NAME_KIBIBYTES + " KiB");
            }
        }
        return members;
    }

    private Directory directory() throws IOException {
        long start = Math.max(0, file.size() - LONGEST_COMMENT - END_BYTES - LOCATOR_64_BYTES - END_64_BYTES);
        ByteBuffer tail = next(from(start), (int) (file.size() - start));
        for (int end = tail.capacity() - END_BYTES; end >= 0; end--) {
            if (tail.getInt(end) == END) {
                int end64 = end - LOCATOR_64_BYTES - END_64_BYTES;
                boolean is64 = end64 >= 0 && tail.getInt(end64) == END_64;
                long bytes = is64 ? tail.getLong(end64 + 40) : unsigned(tail, end + 12);
                long offset = is64 ? tail.getLong(end64 + 48) : unsigned(tail, end + 16);
                long position = start + (is64 ? end64 : end) - bytes;
                if (bytes >= 0 && offset >= 0 && position >= offset) {
                    return new Directory(position, bytes, position - offset);
                }
            }
        }
        throw new ZipException("it has no directory");
    }

    private static Member member(ByteBuffer record, byte[] name, ByteBuffer extra, long shift) throws ZipException {
        int flags = record.getChar(8);
        int method = record.getChar(10);
        require((flags & ENCRYPTED) == 0 && (method == ZipEntry.STORED || method == ZipEntry.DEFLATED));
        ByteBuffer wide = wideNumbers(extra);
        long size = widened(unsigned(record, 24), wide);
        // The packed size comes between the two that are needed.
        widened(unsigned(record, 20), wide);
        long position = shift + widened(unsigned(record, 42), wide);
        require(size >= 0 && position >= 0);
        String path = new String(name, (flags & NAME_IS_UTF_8) == 0 ? Charset.forName("IBM437") : UTF_8);
        return new Member(
                path.replace('\\', '/'),
                new String(name, UTF_8),
                method == ZipEntry.DEFLATED,
                size,
                record.getInt(16),
                position);
    }

    private static ByteBuffer wideNumbers(ByteBuffer extra) {
        for (int at = 0; at + 4 <= extra.capacity(); at += 4 + extra.getChar(at + 2)) {
            if (extra.getChar(at) == EXTRA_64) {
                return extra.position(at + 4);
            }
        }
        return extra.position(extra.capacity());
    }

    private static long widened(long number, ByteBuffer wide) {
        return number == SEE_EXTRA_64 && wide.remaining() >= Long.BYTES ? wide.getLong() : number;
    }

    /** Unpacks no more than the member's stated size, which the caller has found small enough. */
    InputStream open(Member member) throws IOException {
        ByteBuffer header = next(from(member.position()), LOCAL_HEADER_BYTES);
        require(header.getInt(0) == LOCAL_HEADER);
        InputStream data = from(member.position() + LOCAL_HEADER_BYTES + header.getChar(26) + header.getChar(28));
        Inflater inflater = new Inflater(true);
        try {
            byte[] bytes = (member.isDeflated() ? new InflaterInputStream(data, inflater) : data)
                    .readNBytes(Math.toIntExact(member.size()));
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            require((int) checksum.getValue() == member.checksum());
            return new ByteArrayInputStream(bytes);
        } finally {
            inflater.end();
        }
    }

    private InputStream from(long position) throws IOException {
        return Channels.newInputStream(file.position(position));
    }

    private static ByteBuffer next(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        require(bytes.length == count);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long unsigned(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }

    private static void require(boolean isAsItShouldBe) throws ZipException {
        if (!isAsItShouldBe) {
            throw new ZipException("the zip is damaged");
        }
    }
}
