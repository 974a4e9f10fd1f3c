package deadwater.hosts.pi.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Memory that both Java and C can reach, such as one C structure. It starts as zeros, and never moves. */
final class Block {
    final ByteBuffer bytes;
    final Pointer address;
    final NativeLong size;

    Block(int size) {
        bytes = ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
        address = Native.getDirectBufferPointer(bytes);
        this.size = new NativeLong(size);
    }

    /** The C string that starts here. */
    String text(int offset) {
        return address.getString(offset, UTF_8.name());
    }

    /** Writes as much of the text as leaves room for a zero, into a field that is still all zeros. */
    void putText(int offset, int fieldBytes, String text) {
        byte[] encoded = text.getBytes(UTF_8);
        bytes.put(offset, encoded, 0, Math.min(encoded.length, fieldBytes - 1));
    }
}
