package deadwater.pi;

/** How a fault is mended depends on the system. Deadwater's own card has no command line, and takes no overlays. */
public final class Advice {
    private Advice() {}

    public static String of(String onPiOs, String onCard) {
        return System.getenv("DEADWATER_CARD") == null ? onPiOs : onCard;
    }
}
