package deadwater.hosts.web.work;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.indexeddb.IDBDatabase;
import org.teavm.jso.indexeddb.IDBFactory;
import org.teavm.jso.indexeddb.IDBGetRequest;
import org.teavm.jso.indexeddb.IDBObjectStore;
import org.teavm.jso.indexeddb.IDBOpenDBRequest;

/**
 * Lets one tab at a time change the local storage, and only once it can see what the last one wrote.
 *
 * <p>Local storage has no lock, and a write takes a moment to reach other tabs. An IndexedDB transaction does exclude
 * them, and unlike a Web Lock it is there on a plain http site too. Each holder counts up one number in both places.
 * Writes arrive in order, so a tab whose local storage has the database's number has all that went before it.
 */
final class TabLock {
    private static final String NAME = "deadwater-lock";
    private static final String COUNT = "count";
    private static final int RETRY_MILLIS = 10;
    // The numbers never meet if the local storage has been cleared.
    private static final int CATCH_UP_MILLIS = 1_000;
    // A database that never answers must not keep the game from saving.
    private static final int LONGEST_WAIT_MILLIS = 3_000;

    private @Nullable IDBDatabase database;
    private boolean unavailable;

    TabLock() {
        try {
            IDBOpenDBRequest opening = IDBFactory.getInstance().open(NAME, 1);
            opening.setOnUpgradeNeeded(event -> opening.getResult().createObjectStore(NAME));
            opening.setOnSuccess(() -> database = opening.getResult());
            opening.setOnError(() -> unavailable = true);
        } catch (RuntimeException blocked) {
            unavailable = true;
        }
    }

    /** Runs the work later. It may be run twice, and the second time it must find nothing to do. */
    void whenAlone(Runnable work) {
        int timer = Window.setTimeout(work::run, LONGEST_WAIT_MILLIS);
        Runnable inTime = () -> {
            Window.clearTimeout(timer);
            work.run();
        };
        attempt(inTime, Performance.now());
    }

    private void attempt(Runnable work, double since) {
        if (unavailable) {
            Window.setTimeout(work::run, 0);
        } else if (database == null) {
            retry(work, since);
        } else {
            try {
                IDBObjectStore counts = database.transaction(NAME, IDBDatabase.TRANSACTION_READWRITE)
                        .objectStore(NAME);
                IDBGetRequest reading = counts.get(JSString.valueOf(COUNT));
                reading.setOnSuccess(() -> enter(counts, numberIn(reading.getResult()), work, since));
            } catch (RuntimeException closed) {
                unavailable = true;
                attempt(work, since);
            }
        }
    }

    private void retry(Runnable work, double since) {
        if (Performance.now() - since < LONGEST_WAIT_MILLIS) {
            Window.setTimeout(() -> attempt(work, since), RETRY_MILLIS);
        }
    }

    private void enter(IDBObjectStore counts, int count, Runnable work, double since) {
        int seen = storedCount(NAME);
        if (seen < count && Performance.now() - since < CATCH_UP_MILLIS) {
            retry(work, since);
            return;
        }
        work.run();
        int next = Math.max(seen, count) + 1;
        if (storeCount(NAME, next)) {
            counts.put(JSNumber.valueOf(next), JSString.valueOf(COUNT));
        }
    }

    @JSBody(params = "found", script = "return found | 0;")
    private static native int numberIn(JSObject found);

    @JSBody(params = "key", script = "try { return localStorage.getItem(key) | 0; } catch (e) { return 0; }")
    private static native int storedCount(String key);

    @JSBody(
            params = {"key", "count"},
            script = "try { localStorage.setItem(key, count); return true; } catch (e) { return false; }")
    private static native boolean storeCount(String key, int count);
}
