package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.jobs.Workers;
import deadwater.base.store.StoreWriter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All of the editor's dealings with the store, one job at a time. Each job first keeps the drafts that have changed, and
 * then runs the next errand, so an errand always finds the store up to date.
 */
final class Errands implements StoreWriter.Source {
    interface Errand {
        /** Runs in a job, and returns what the game's thread is to do about it. */
        Runnable run() throws IOException;
    }

    /**
     * @param errand is made just before it runs, so that it sees what the errands before it have done
     * @param ifFailed hears the cause
     */
    private record Order(Supplier<Errand> errand, Consumer<String> ifFailed) {}

    /** A document as it was when a job began. */
    private record Parcel(
            DraftFolder.DraftSlot slot,
            Draft draft,
            @Nullable Home home,
            boolean isUnsaved,
            boolean isForTheBin) {
        Parcel(Document document) {
            this(document.slot(), document.draft(), document.home(), document.hasUnsavedWork(), document.isForTheBin());
        }
    }

    private final Cabinet cabinet;
    private final StoreWriter writer;
    private final Consumer<@Nullable String> onKeeping;
    private final Set<Document> changed = new LinkedHashSet<>();
    private final Set<Document> changedSincePacking = new HashSet<>();
    private final Queue<Order> orders = new ArrayDeque<>();

    // These belong to the job from pack until unpack.
    private List<Parcel> parcels = List.of();
    private @Nullable Errand errand;
    private Runnable outcome = () -> {};

    /** @param onKeeping hears after each try why the drafts could not be kept, or null if they were */
    Errands(Cabinet cabinet, Workers workers, Consumer<@Nullable String> onKeeping) {
        this.cabinet = cabinet;
        this.onKeeping = onKeeping;
        writer = new StoreWriter(workers, this);
    }

    /** Keeps a document's draft, or drops it if it is no longer needed, and notes that it was open last. */
    void keep(Document document) {
        changed.remove(document);
        changed.add(document);
        changedSincePacking.add(document);
        writer.keep();
    }

    void order(Supplier<Errand> next, Consumer<String> ifFailed) {
        orders.add(new Order(next, ifFailed));
        writer.keep();
    }

    /** The documents whose latest changes are only in memory. */
    List<Document> unkept() {
        return changed.stream().filter(Document::hasUnsavedWork).toList();
    }

    boolean isKept() {
        return writer.isKept();
    }

    void tick(long now) {
        writer.tick(now);
    }

    void flush() {
        if (!writer.isKept()) {
            writer.keep();
        }
    }

    @Override
    public void pack() {
        changedSincePacking.clear();
        parcels = changed.stream().map(Parcel::new).toList();
        Order order = orders.peek();
        errand = order == null ? null : order.errand().get();
        outcome = failure("the game could not do it");
    }

    @Override
    public void write() throws IOException {
        try {
            if (!parcels.isEmpty()) {
                cabinet.store().locked(this::keepParcels);
            }
        } finally {
            // Even with a full data folder, a level can be saved elsewhere, or a list be read.
            runErrand();
        }
    }

    private void keepParcels() throws IOException {
        DraftFolder drafts = cabinet.drafts();
        String last = null;
        for (Parcel parcel : parcels) {
            if (parcel.isUnsaved()) {
                drafts.keep(parcel.slot(), parcel.draft(), parcel.home());
            }
            String draft = parcel.isUnsaved() ? parcel.slot().name() : drafts.ownName(parcel.slot());
            if (parcel.isForTheBin()) {
                cabinet.delete(null, draft);
            } else if (draft != null && !parcel.isUnsaved()) {
                cabinet.store().delete(draft);
            }
            last = parcel.isUnsaved()
                    ? draft
                    : parcel.home() == null ? null : parcel.home().file();
        }
        if (last != null) {
            drafts.noteLast(last);
        }
    }

    private void runErrand() {
        try {
            if (errand != null) {
                outcome = errand.run();
            }
        } catch (IOException | BadInput trouble) {
            outcome = failure(String.valueOf(trouble.getMessage()));
        }
    }

    private Runnable failure(String cause) {
        return () -> orders.element().ifFailed().accept(cause);
    }

    @Override
    public void unpack(@Nullable String trouble) {
        if (trouble == null) {
            changed.retainAll(changedSincePacking);
        }
        if (!parcels.isEmpty()) {
            onKeeping.accept(trouble);
        }
        parcels = List.of();
        if (errand != null) {
            outcome.run();
            orders.remove();
        }
        if (!orders.isEmpty()) {
            writer.keep();
        }
    }
}
