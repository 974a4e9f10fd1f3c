package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder;
import deadwater.rules.campaign.FileNames;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * Reads a zip's directory one record at a time. Java's own readers load it whole, which can take more than a handheld's
 * heap, and do not tell how a name was encoded. The offsets are those of section 4.3 of PKWARE's APPNOTE.
 */
public final class Zip {
    public static final int MAX_BYTES = 16 << 20;
    static final int MAX_NAME_KIBIBYTES = 512;

    static final int LOCAL_HEADER = 0x04034b50;
    static final int LOCAL_HEADER_BYTES = 30;
    static final int RECORD = 0x02014b50;
    static final int RECORD_BYTES = 46;
    static final int END = 0x06054b50;
    static final int END_BYTES = 22;
    private static final int END_64 = 0x06064b50;
    private static final int END_64_BYTES = 56;
    private static final int LOCATOR_64_BYTES = 20;
    private static final int EXTRA_64 = 1;
    private static final long SEE_EXTRA_64 = 0xFFFFFFFFL;
    private static final int LONGEST_COMMENT = 0xFFFF;
    private static final int ENCRYPTED = 1;
    static final int NAME_IS_UTF_8 = 1 << 11;

    // Systems that may have made a zip, which write its names in UTF-8 and may leave the flag off.
    private static final int UNIX = 3;
    private static final int MAC_OS_X = 19;

    /** The upper half of code page 437, which a browser's Java lacks. */
    private static final String IBM_437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
            + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

    /** The parts of a path that name no folder. Without them, ".." can lead nowhere. */
    private static final Pattern NO_FOLDER = Pattern.compile("(?<![^/])\\.{0,2}/");

    private Zip() {}

    /**
     * A file or a folder in the zip.
     *
     * @param path with a slash between folders, whichever way the zip's maker wrote it
     * @param pathAsUtf8 the name's bytes read as UTF-8, from which a stage's id is made
     * @param isPathKnown false if the name is not ASCII, and the zip does not tell its code page
     */
    record Member(
            String path,
            String pathAsUtf8,
            boolean isPathKnown,
            boolean isDeflated,
            long size,
            int checksum,
            long position) {}

    /** @param shift how many bytes of something else come before the zip */
    private record Directory(long position, long bytes, long shift) {}

    /** @param start where the members' paths go on below this folder */
    record ZippedFolder(FileEntry zip, String name, String label, List<Member> members, int start)
            implements FileEntry {
        @Override
        public boolean isFolder() {
            return true;
        }

        /** All that it unpacks to, as far as a limit need know. */
        @Override
        public long size() {
            return members.stream()
                    .mapToLong(member -> Math.min(member.size(), Integer.MAX_VALUE))
                    .sum();
        }

        @Override
        public List<FileEntry> list(int limit) {
            List<FileEntry> entries = new ArrayList<>();
            Map<String, List<Member>> folders = new HashMap<>();
            for (Member member : members) {
                int slash = member.path().indexOf('/', start);
                String child =
                        member.path().substring(start, slash < 0 ? member.path().length() : slash);
                if (slash >= 0) {
                    folders.computeIfAbsent(child, unused -> new ArrayList<>()).add(member);
                } else if (!child.isEmpty()) {
                    entries.add(new ZippedFile(zip, child, label + "/" + child, member));
                }
            }
            folders.forEach((child, inside) ->
                    entries.add(new ZippedFolder(zip, child, label + "/" + child, inside, start + child.length() + 1)));
            return entries;
        }
    }

    record ZippedFile(FileEntry zip, String name, String label, Member member) implements FileEntry {
        @Override
        public long size() {
            return member.size();
        }

        /** Unpacks no more than the stated size, which the caller has found small enough. */
        @Override
        public InputStream open() throws IOException {
            Inflater inflater = new Inflater(true);
            try (InputStream data = from(zip, member.position())) {
                ByteBuffer header = next(data, LOCAL_HEADER_BYTES);
                require(header.getInt(0) == LOCAL_HEADER);
                next(data, header.getChar(26) + header.getChar(28));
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
    }

    /** Whether this is a file in a zip whose name may be shown wrongly, as its code page cannot be known. */
    public static boolean hasUnknownCodePage(FileEntry file) {
        return file instanceof ZippedFile zipped && !zipped.member().isPathKnown();
    }

    /** The zip as a folder, without clutter. Throws {@link BadInput} as soon as it is past a limit. */
    static ZippedFolder open(FileEntry file, int maxMembers) throws IOException {
        if (file instanceof ZippedFile) {
            throw new BadInput(Text.FILES_ZIP_IN_ZIP.get());
        }
        if (file.size() > MAX_BYTES) {
            throw new BadInput(Text.FILES_ZIP_TOO_LARGE.with(MAX_BYTES >> 20));
        }
        Directory directory = directory(file);
        List<Member> members = new ArrayList<>();
        int nameBytes = 0;
        try (InputStream records = from(file, directory.position())) {
            for (long left = directory.bytes(); left > 0; ) {
                ByteBuffer record = next(records, RECORD_BYTES);
                require(record.getInt(0) == RECORD);
                byte[] name = next(records, record.getChar(28)).array();
                ByteBuffer extra = next(records, record.getChar(30));
                next(records, record.getChar(32));
                left -= RECORD_BYTES + name.length + extra.capacity() + record.getChar(32);
                Member member = member(record, name, extra, directory.shift());
                if (!FileNames.isClutter(member.path().replace(DraftFolder.FOLDER + "/", ""))) {
                    members.add(member);
                    nameBytes += name.length;
                }
                if (members.size() > maxMembers) {
                    throw new BadInput(Text.FILES_TOO_MANY_ENTRIES.with(LevelFinder.MAX_ENTRIES));
                }
                if (nameBytes > MAX_NAME_KIBIBYTES << 10) {
                    throw new BadInput(Text.FILES_NAMES_TOO_LONG.with(MAX_NAME_KIBIBYTES));
                }
            }
        }
        return new ZippedFolder(file, file.name(), file.label(), members, 0);
    }

    private static Directory directory(FileEntry file) throws IOException {
        long start = Math.max(0, file.size() - LONGEST_COMMENT - END_BYTES - LOCATOR_64_BYTES - END_64_BYTES);
        ByteBuffer tail;
        try (InputStream in = from(file, start)) {
            tail = next(in, (int) (file.size() - start));
        }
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
        String asUtf8 = new String(name, UTF_8);
        int system = record.get(5);
        boolean isFlagged = (flags & NAME_IS_UTF_8) != 0;
        boolean isFromUnix = system == UNIX || system == MAC_OS_X;
        // A Mac writes an accent apart from its letter. Other systems use a code page that the zip does not name.
        String path =
                isFlagged ? asUtf8 : isFromUnix ? Normalizer.normalize(asUtf8, Normalizer.Form.NFC) : fromIbm437(name);
        boolean isPathKnown = isFlagged || (isFromUnix ? asUtf8.indexOf('\uFFFD') < 0 : path.equals(asUtf8));
        return new Member(
                NO_FOLDER.matcher(path.replace('\\', '/')).replaceAll(""),
                asUtf8,
                isPathKnown,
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

    private static String fromIbm437(byte[] name) {
        StringBuilder text = new StringBuilder();
        for (byte code : name) {
            text.append(code >= 0 ? (char) code : IBM_437.charAt(code & 0x7F));
        }
        return text.toString();
    }

    private static InputStream from(FileEntry file, long position) throws IOException {
        InputStream in = file.open();
        if (in.skip(position) != position) {
            in.close();
            require(false);
        }
        // Keep the buffer: in the page, readNBytes does not advance a bare ByteArrayInputStream.
        return new BufferedInputStream(in);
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
            throw new ZipException(Text.FILES_ZIP_DAMAGED.get());
        }
    }
}
