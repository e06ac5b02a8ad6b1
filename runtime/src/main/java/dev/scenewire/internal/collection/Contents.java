package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a synced collection holds, and what has happened to it since it was last sent. */
public abstract class Contents {
    /** With this many more operations than items, the items are cheaper to send. */
    static final int SPARE_OPERATIONS = 16;

    /** An owner's operations say better than the whole what became of hidden items, so it keeps this many. */
    private static final int OWNERS_OPERATIONS = 4096;

    /** The field that a collection is in. */
    public interface Holder {
        boolean mayWrite();

        /** Whether other peers need to hear of changes. */
        boolean isShared();

        void requireRoomFor(int size);

        /** Whether this is an owner's copy on a client, from which the host leaves out the objects that are hidden. */
        boolean mayLackHiddenObjects();

        int maxSize();

        /** Differs from tick to tick. */
        double now();

        /** Has the field sent, and runs no hook. */
        void markDirty();

        void changed();
    }

    private final List<Operation> log = new ArrayList<>();
    private @Nullable Holder holder;
    private boolean whole;
    private boolean behind;

    /** Where items can change in place, what readers have of them. Operations then come from comparing with it. */
    private @Nullable ItemSnapshots snapshots;

    /** Whether the game has called {@code clear()} since the last sending. */
    private boolean cleared;

    /** Whether the host is known to hold nothing, because this owner has cleared the collection and added nothing. */
    private boolean emptied;

    /** The indexes or keys whose null the host has been told is real. */
    private final Set<Object> erased = new HashSet<>();

    private @Nullable ItemIndex index;
    private double nullReadAt = Double.NaN;
    private int runningHooks;

    public abstract int size();

    /** Visits each key with its value. A list's keys are null. */
    public abstract void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor);

    abstract void apply(Operation operation);

    /** Replaces the items without logging it, and without disturbing an iteration. A list keeps its size. */
    abstract void overwrite(List<Operation> entries);

    /** Puts the entries that these operations have inserted in their places. A list has none. */
    void orderInserted(List<Operation> operations) {}

    /** About how many steps it takes to copy these contents and apply these operations. */
    public abstract long workOf(List<Operation> operations);

    public final boolean goesWhole() {
        return whole;
    }

    public final void bind(Holder field) {
        if (holder != null && !holder.equals(field)) {
            throw new IllegalStateException(
                    "One synced collection is in two fields, " + holder + " and " + field + ". Give each its own.");
        }
        holder = field;
    }

    /** Replaces the holder, as the collection's behaviour becomes shared. */
    public final void share(Holder field) {
        holder = field;
    }

    public final boolean mayWrite() {
        return holder == null || holder.mayWrite();
    }

    /**
     * Applies what another peer did. It is logged if it has to be passed on.
     *
     * @param keysMayLinger whether this peer can learn that a key is hidden or gone only after the entry that has replaced
     *     it. The contents may then hold the limit twice more: for the keys of one flush, and for despawned objects that
     *     are still being shown
     */
    public final void receive(List<Operation> operations, Input source, boolean passOn, boolean keysMayLinger) {
        long spare = keysMayLinger ? 2L * Objects.requireNonNull(holder).maxSize() : 0;
        if (!passOn) {
            log.clear();
            whole = false;
            cleared = false;
            emptied = false;
            erased.clear();
        }
        for (Operation operation : operations) {
            Violation.unlessRefused("key", () -> {
                apply(operation);
                return operation;
            });
            source.checkSize(size() - spare);
            if (passOn) {
                log(operation);
            }
        }
        if (Operation.anyHostOnly(operations)) {
            Violation.unlessRefused("key", () -> {
                orderInserted(operations);
                return operations;
            });
        }
    }

    /** Gives a list or a set its saved items, before it is shared. No hook runs. */
    public final void restore(Collection<?> items) {
        apply(Operation.at(Operation.Kind.CLEAR, 0, null));
        for (Object item : items) {
            apply(
                    this instanceof ListContents
                            ? Operation.at(Operation.Kind.ADD, size(), item)
                            : Operation.under(Operation.Kind.ADD, Objects.requireNonNull(item, "an item"), true));
        }
    }

    /** The same for a map. */
    public final void restore(Map<?, ?> entries) {
        apply(Operation.at(Operation.Kind.CLEAR, 0, null));
        entries.forEach((key, value) ->
                apply(Operation.under(Operation.Kind.ADD, Objects.requireNonNull(key, "a key"), value)));
    }

    public final void sendWhole() {
        whole = true;
        log.clear();
    }

    /** Forgets what has been sent. After a failure to encode, the readers can only be mended with the whole. */
    public final void sent() {
        log.clear();
        whole = behind;
        cleared &= behind;
    }

    /** Visits each key and value that readers have yet to get, and perhaps others. */
    public final void forEachUnsent(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        if (whole || snapshots != null) {
            forEach(visitor);
        } else {
            log.forEach(operation -> visitor.accept(operation.key(), operation.value()));
        }
    }

    /** From now on, changes are found by comparing. */
    public final void watchItems(CollectionType type, ValueSnapshots tool) {
        snapshots = new ItemSnapshots(this, type, tool);
    }

    final boolean isWatched() {
        return snapshots != null;
    }

    public final ItemSnapshots snapshots() {
        return Objects.requireNonNull(snapshots);
    }

    /** Like {@link #forEach}, with a snapshot in place of each item that can change in place. */
    final void forEachAsSent(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        if (snapshots == null) {
            forEach(visitor);
        } else {
            snapshots.forEach(visitor);
        }
    }

    final ItemIndex index(CollectionType type) {
        if (index == null) {
            index = new ItemIndex(type, this);
        }
        return index;
    }

    final void dropIndex() {
        index = null;
    }

    /** For a list whose item has been replaced. Mutable items are indexed as they were sent, and not as they are. */
    final void indexReplacement(int position, @Nullable Object item) {
        if (index != null && (isWatched() || !index.replace(position, item))) {
            dropIndex();
        }
    }

    /** Like {@link #asOperations}, and free to leave out items that refer to none of these. */
    List<Operation> entriesReferringTo(CollectionType type, Set<Object> targets) {
        return asOperations();
    }

    /** Each item as the operation that would add it to an empty collection. */
    final List<Operation> asOperations() {
        List<Operation> entries = new ArrayList<>(size());
        forEach((key, value) -> entries.add(new Operation(Operation.Kind.ADD, entries.size(), 1, key, value)));
        return entries;
    }

    /** Whether the host may hold entries that these contents lack, and that sending them whole must not remove. */
    final boolean isPartial() {
        return !cleared && mayLackHiddenObjects();
    }

    /** Call this with each item that the game reads. A null that it writes in the same tick may be that one again. */
    public final void noteRead(@Nullable Object item) {
        if (item == null && holder != null) {
            nullReadAt = holder.now();
        }
    }

    /** Whether a null that is written over a null means to clear what the host may hold there. */
    final boolean isNullMeant() {
        return snapshots == null
                && mayLackHiddenObjects()
                && nullReadAt != Objects.requireNonNull(holder).now();
    }

    /** Tells the host that the null at an index or under a key is real, unless it has been told. */
    final void erase(Operation operation, Object place) {
        if (erased.add(place)) {
            log(operation);
            Objects.requireNonNull(holder).markDirty();
        }
    }

    /** Empties the collection, also of what is hidden from this peer. */
    public final void clear() {
        boolean any = size() > 0;
        if ((any || (mayLackHiddenObjects() && !emptied)) && mayWrite()) {
            apply(Operation.at(Operation.Kind.CLEAR, 0, null));
            if (holder != null && holder.isShared()) {
                sendWhole();
                cleared = true;
                holder.markDirty();
            }
            emptied = true;
            if (any) {
                changed();
            }
        }
    }

    final boolean mayLackHiddenObjects() {
        return holder != null && holder.mayLackHiddenObjects();
    }

    /** Null where the whole has to be sent. */
    final @Nullable List<Operation> changes() {
        return whole ? null : log;
    }

    final void setBehind(boolean behind) {
        this.behind = behind;
    }

    final void requireRoomFor(int more) {
        if (holder != null) {
            holder.requireRoomFor(size() + more);
        }
    }

    /** Makes a change that this peer has the authority for. */
    final void perform(Operation operation) {
        apply(operation);
        log(operation);
    }

    final void log(Operation operation) {
        emptied = false;
        dropIndex();
        if (operation.kind() != Operation.Kind.ERASE && !erased.isEmpty()) {
            erased.clear();
        }
        if (snapshots == null) {
            queue(operation);
        }
    }

    final void queue(Operation operation) {
        dropIndex();
        if (whole || holder == null || !holder.isShared()) {
            return;
        }
        if (operation.clears() || log.size() >= mostOperations(holder)) {
            sendWhole();
        } else {
            log.add(operation);
        }
    }

    private int mostOperations(Holder field) {
        int usual = size() + SPARE_OPERATIONS;
        return field.mayLackHiddenObjects() ? Math.max(usual, Math.min(OWNERS_OPERATIONS, field.maxSize())) : usual;
    }

    /** Whether the hook is running for a change that may be one step of several that move a hidden item. */
    public final boolean mayBeMovingNulls() {
        return runningHooks > 0 && holder != null && nullReadAt == holder.now();
    }

    final void changed() {
        if (holder != null) {
            runningHooks++;
            try {
                holder.changed();
            } finally {
                runningHooks--;
            }
        }
    }
}
