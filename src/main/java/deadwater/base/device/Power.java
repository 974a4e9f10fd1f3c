package deadwater.base.device;

/** The power supply. Called from the game thread only. */
public interface Power {
    /** A desktop's: never low, and not ours to switch off. */
    Power MAINS = mains(true);

    /** A browser's, which has nothing to switch off. */
    Power NO_SWITCH = mains(false);

    /** Whether the menus should offer to switch off. */
    default boolean hasSwitch() {
        return true;
    }

    /** The low-battery signal as it is at this moment, unfiltered. Allocates nothing. */
    boolean isBatteryLow();

    /** Asks the system to power off. The game has been saved and the panel is dark by now. */
    void switchOff();

    private static Power mains(boolean hasSwitch) {
        return new Power() {
            @Override
            public boolean isBatteryLow() {
                return false;
            }

            @Override
            public void switchOff() {}

            @Override
            public boolean hasSwitch() {
                return hasSwitch;
            }
        };
    }
}
