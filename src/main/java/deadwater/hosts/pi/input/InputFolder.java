package deadwater.hosts.pi.input;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import deadwater.hosts.pi.kernel.InputDevice;
import java.io.File;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Watches {@code /dev/input} for devices that come and go. Its thread sleeps until the folder changes. */
public final class InputFolder implements AutoCloseable {
    /** Is told of each device once. */
    public interface PlugListener {
        /** Returns whether the device is wanted. It stays open only if so. */
        boolean pluggedIn(InputDevice device);

        void unplugged(InputDevice device);
    }

    private final Path dev;
    private final Function<Path, Optional<InputDevice>> opener;
    private final PlugListener listener;
    private final Map<Path, InputDevice> open = new HashMap<>();
    private @Nullable WatchService changes;

    private InputFolder(Path dev, Function<Path, Optional<InputDevice>> opener, PlugListener listener) {
        this.dev = dev;
        this.opener = opener;
        this.listener = listener;
    }

    /**
     * Returns once the devices that are there already have been reported.
     *
     * @param opener gives nothing for a device that cannot be opened yet; it is tried again when the folder changes
     */
    public static InputFolder watch(Path dev, Function<Path, Optional<InputDevice>> opener, PlugListener listener) {
        InputFolder folder = new InputFolder(dev, opener, listener);
        try {
            folder.start();
        } catch (IOException e) {
            warn(e);
        }
        return folder;
    }

    /** The input devices that are there now. */
    public static List<Path> nodes(Path dev) {
        File[] found = dev.resolve("input").toFile().listFiles((folder, name) -> name.startsWith("event"));
        return found == null
                ? List.of()
                : Arrays.stream(found).map(File::toPath).sorted().toList();
    }

    @Override
    public synchronized void close() {
        forgetAllBut(List.of());
        try {
            if (changes != null) {
                changes.close();
            }
        } catch (IOException e) {
            warn(e);
        }
    }

    private void start() throws IOException {
        WatchService watched = dev.getFileSystem().newWatchService();
        changes = watched;
        // The folder itself comes with the first device, and goes with the last.
        dev.register(watched, ENTRY_CREATE);
        openNewDevices(watched);
        Thread watcher = new Thread(() -> watchUntilClosed(watched), "input-folder");
        watcher.setDaemon(true);
        watcher.start();
    }

    private void watchUntilClosed(WatchService watched) {
        try {
            while (true) {
                WatchKey key = watched.take();
                forgetDeleted(key);
                // A deleted folder's key is never signalled again, and may still hold the last device's deletion.
                if (!key.reset()) {
                    forgetDeleted(key);
                }
                openNewDevices(watched);
            }
        } catch (ClosedWatchServiceException | InterruptedException ended) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            warn(e);
        }
    }

    private void forgetDeleted(WatchKey key) {
        for (WatchEvent<?> event : key.pollEvents()) {
            if (event.kind() == ENTRY_DELETE) {
                forget(dev.resolve("input").resolve((Path) event.context()));
            }
        }
    }

    /** The game plays on without pads. */
    private static void warn(IOException e) {
        LoggerFactory.getLogger(InputFolder.class).warn("Cannot watch for USB pads: {}", e.getMessage());
    }

    private synchronized void openNewDevices(WatchService watched) throws IOException {
        try {
            // A new device is root's alone until udev gives it to its group, which counts as a modification.
            dev.resolve("input").register(watched, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
        } catch (NoSuchFileException noDevices) {
            forgetAllBut(List.of());
            return;
        }
        List<Path> nodes = nodes(dev);
        // The kernel can drop an event that comes while a watch is being renewed.
        forgetAllBut(nodes);
        for (Path node : nodes) {
            if (!open.containsKey(node)) {
                opener.apply(node).ifPresent(device -> offer(node, device));
            }
        }
    }

    private void offer(Path node, InputDevice device) {
        if (listener.pluggedIn(device)) {
            open.put(node, device);
        } else {
            device.close();
        }
    }

    private void forgetAllBut(List<Path> present) {
        for (Path node : List.copyOf(open.keySet())) {
            if (!present.contains(node)) {
                forget(node);
            }
        }
    }

    private synchronized void forget(Path node) {
        InputDevice device = open.remove(node);
        if (device != null) {
            device.close();
            listener.unplugged(device);
        }
    }
}
