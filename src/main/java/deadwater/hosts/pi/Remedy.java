package deadwater.hosts.pi;

/** Picks the advice that suits the system. Deadwater's own card has no command line, and takes no overlays. */
public final class Remedy {
    private Remedy() {}

    public static String of(String onPiOs, String onCard) {
        return System.getenv("DEADWATER_CARD") == null ? onPiOs : onCard;
    }
}
