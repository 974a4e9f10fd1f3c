package deadwater.hosts.pi;

/** How a fault is mended depends on the system. Deadwater's own card has no command line, and takes no overlays. */
public final class Remedy {
    private Remedy() {}

    public static String of(String onPiOs, String onCard) {
        return System.getenv("DEADWATER_CARD") == null ? onPiOs : onCard;
    }
}
