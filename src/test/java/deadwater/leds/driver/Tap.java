package deadwater.leds.driver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** A bus that hands each transfer to a model by itself, so that a test can record it, spoil it or look after it. */
public final class Tap implements Bus {
    /** Every transfer that was offered, in hex. */
    public final List<String> transfers = new ArrayList<>();

    /** May change the bytes on their way. */
    public Consumer<byte[]> before = transfer -> {};

    public Runnable after = () -> {};
    public boolean fails;
    public int calls;
    public int longestSend;

    private final Bus far;

    public Tap(Bus far) {
        this.far = far;
    }

    @Override
    public boolean send(byte[] bytes, int length, int pulses) {
        calls++;
        longestSend = Math.max(longestSend, length * pulses);
        for (int pulse = 0; pulse < pulses; pulse++) {
            byte[] transfer = Arrays.copyOfRange(bytes, pulse * length, (pulse + 1) * length);
            transfers.add(HexFormat.of().formatHex(transfer));
            if (fails) {
                return false;
            }
            before.accept(transfer);
            far.send(transfer, length, 1);
            after.run();
        }
        return true;
    }

    @Override
    public void set(ControlPin pin, boolean high) {
        far.set(pin, high);
    }

    /** The transfers since the last call, with blanks between them. */
    public String take() {
        String all = String.join(" ", transfers);
        transfers.clear();
        return all;
    }
}
