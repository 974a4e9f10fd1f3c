package deadwater.commands.doctor;

import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.Remedy;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether progress could be saved. */
public final class FolderCheck {
    public static final String SERVICE_FOLDER = "/var/lib/deadwater";
    private static final long ROOM_FOR_SAVES = 1 << 20;

    private FolderCheck() {}

    /** Whoever types `sudo deadwater doctor` wants to know about the service's folder, not about root's own. */
    public static Path folderToCheck(RaspberryPi board, Path folder, boolean chosen) {

        boolean forService = board.hasService() && !chosen && board.user().equals("root");
        return forService ? board.file(SERVICE_FOLDER) : folder.toAbsolutePath();
    }

    /** The folder is {@code chosen} if {@code data-dir} names it, and is otherwise this user's default. */
    public static Finding run(RaspberryPi board, Path folder, boolean chosen) {

        Path services = board.file(SERVICE_FOLDER);
        Path target = folderToCheck(board, folder, chosen);

        Path existing = target;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            return Finding.failed(existing + " is not a folder. Move it away, or set data-dir to a folder.");
        }
        if (!board.usable().test(existing)) {
            return Finding.failed(
                    board.user() + " cannot write to " + existing + ", so progress is not saved."
                            + Remedy.of(
                                    " Change its owner or mount it writable, or set data-dir to another folder.",
                                    " The card is worn out, or its partitions are not those of the image. Keep deadwater.conf and the folders copies and levels, and flash it again, or a new one."));
        }
        if (existing.toFile().getUsableSpace() < ROOM_FOR_SAVES) {
            return Finding.failed("The disk of " + existing + " is full, so progress is not saved."
                    + Remedy.of(
                            " Free some space.",
                            " Keep deadwater.conf and the folders copies and levels, and flash the card again."));
        }
        if (board.hasService() && chosen && !target.startsWith(services)) {
            return Finding.warning("The service may write to " + target + " only if its user owns it, and"
                    + " `sudo systemctl edit deadwater` has added ReadWritePaths=" + target + " under [Service].");
        }
        return Finding.ok(target.toString());
    }
}
