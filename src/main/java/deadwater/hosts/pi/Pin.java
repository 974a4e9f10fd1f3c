package deadwater.hosts.pi;

/**
 * A GPIO on the 40-pin header.
 *
 * @param key the config key that chose it, for messages
 * @param bcm its GPIO number, 0 to {@link #MAX_BCM}
 */
public record Pin(String key, int bcm) {
    public static final int MAX_BCM = 27;

    private static final int[] HEADER = {
        27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13
    };

    /** Its physical pin number on the header, from 1 to 40. */
    public int header() {
        return HEADER[bcm];
    }

    public boolean hasPwm() {
        return bcm == 12 || bcm == 13 || bcm == 18 || bcm == 19;
    }

    @Override
    public String toString() {
        return "GPIO " + bcm + " (" + key + ", header pin " + header() + ")";
    }
}
