package deadwater.base.device;

/** The game's short tunes, as square-wave notes that a piezo can play. */
public enum Sound {
    STEP(1568, 14),
    BUMP(196, 45),
    UNDO(1175, 14, 880, 14),
    SELECT(1760, 20, 2349, 30),
    CHOMP(392, 35, 262, 35, 392, 35),
    CATCH(784, 70, 587, 70, 415, 70, 294, 180),
    WIN(1319, 70, 1568, 70, 1976, 70, 2637, 200),
    ALARM(2093, 150, 1568, 150, 2093, 150);

    @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
    private final int[] hertzAndMillis;

    Sound(int... hertzAndMillis) {
        this.hertzAndMillis = hertzAndMillis;
    }

    public int notes() {
        return hertzAndMillis.length / 2;
    }

    public int hertz(int note) {
        return hertzAndMillis[2 * note];
    }

    public int millis(int note) {
        return hertzAndMillis[2 * note + 1];
    }
}
