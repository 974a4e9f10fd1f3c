package deadwater.hosts.pi.kernel;

import java.nio.file.Path;
import java.util.Optional;

/** A GPIO controller. Every method may throw a {@link SystemCallFailure}. A claimed line outlives this object. */
public final class GpioChip implements AutoCloseable {
    /** What holds an input's level while nothing drives it. */
    public enum Pull {
        NONE(Abi.LINE_NO_PULL),
        UP(Abi.LINE_PULL_UP),
        DOWN(Abi.LINE_PULL_DOWN);

        private final int flag;

        Pull(int flag) {
            this.flag = flag;
        }
    }

    /** The kernel's usual 16 could be used up by one press of a worn switch before the reader runs. */
    private static final int EDGES_KEPT = 256;

    private final DeviceFile file;

    public GpioChip(Path device) {
        file = DeviceFile.open(device, Abi.READ_WRITE);
    }

    /** The name of its driver, such as {@code pinctrl-bcm2835}. */
    public String label() {
        Block chip = new Block(Abi.CHIP_BYTES);
        file.require(DeviceFile.request(Abi.GET_CHIP), chip);
        return chip.text(Abi.CHIP_LABEL);
    }

    /** The name under which a line was claimed, which may be blank; or empty if the line is free. */
    public Optional<String> holder(int line) {
        Block info = new Block(Abi.INFO_BYTES);
        info.bytes.putInt(Abi.INFO_LINE, line);
        file.require(DeviceFile.request(Abi.GET_LINE_INFO), info);
        boolean used = (info.bytes.getLong(Abi.INFO_FLAGS) & Abi.LINE_USED) != 0;
        return used ? Optional.of(info.text(Abi.INFO_HOLDER)) : Optional.empty();
    }

    public GpioLine claimInput(int line, String holder, Pull pull) {
        return claim(line, holder, Abi.LINE_INPUT | Abi.LINE_BOTH_EDGES | pull.flag);
    }

    /** The output starts low. */
    public GpioLine claimOutput(int line, String holder) {
        return claim(line, holder, Abi.LINE_OUTPUT);
    }

    @Override
    public void close() {
        file.close();
    }

    private GpioLine claim(int line, String holder, int flags) {
        Block claim = new Block(Abi.CLAIM_BYTES);
        claim.putText(Abi.CLAIM_HOLDER, Abi.NAME_BYTES, holder);
        claim.bytes
                .putInt(Abi.CLAIM_FIRST_LINE, line)
                .putInt(Abi.CLAIM_LINES, 1)
                .putLong(Abi.CLAIM_FLAGS, flags)
                .putInt(Abi.CLAIM_EDGES_KEPT, EDGES_KEPT);
        file.require(DeviceFile.request(Abi.CLAIM_LINE), claim);
        return new GpioLine(new DeviceFile("gpio-" + line, claim.bytes.getInt(Abi.CLAIM_FILE)));
    }
}
