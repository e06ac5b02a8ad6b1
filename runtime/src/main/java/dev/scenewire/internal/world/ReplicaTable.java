package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.schema.SyncedField;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The replicas of one page of one class, as rows in arrays. Rows are appended, so on the host they are in the order of their
 * ids. A removed row leaves a hole until {@link #compact}, which is the only time that a row moves.
 *
 * <p>A row has a {@link Replica} only once something needs one. A row without one has no owner, is seen by every client,
 * and has only fields that its descriptor encodes by itself.
 */
public final class ReplicaTable extends ChangeTracker {
    /** What a table needs of the collection that it is in. */
    interface Owner {
        boolean isHost();

        StepPhase phase();

        SharedObject objectOf(Behaviour behaviour);

        /** Throws for the wrong thread, warns of a lack of authority, and returns whether the write may go on. */
        boolean checkWrite(Behaviour behaviour, SyncedField field, boolean authority);

        void replaced(Replica replica, long bit);

        void becameDirty(ReplicaTable table);
    }

    private static final int FIRST_CAPACITY = 4;

    public final Schema schema;
    public final FieldPage page;

    /** Its place among all the world's tables. */
    public final int number;

    final Owner owner;

    /** The tables of all the class's pages, which have the same rows. */
    final ReplicaTable[] pages;

    private @Nullable Behaviour[] behaviours = new Behaviour[1];
    private long[] ids = new long[1];

    /** Empty until a row has one. */
    private @Nullable Replica[] replicas = {};

    private int end = NO_ROW + 1;
    private int holes;

    ReplicaTable(Owner owner, ThreadGuard thread, Schema schema, ReplicaTable[] pages, int page, int number) {
        super(thread, owner.phase());
        this.owner = owner;
        this.schema = schema;
        this.pages = pages;
        this.page = schema.pages[page];
        this.number = number;
    }

    public Behaviour behaviour(int row) {
        return Objects.requireNonNull(behaviours[row]);
    }

    public long id(int row) {
        return ids[row];
    }

    public @Nullable Replica findReplica(int row) {
        return row < replicas.length ? replicas[row] : null;
    }

    /** On the host: whether every client gets the same bytes of a row, and its descriptor can write them all by itself. */
    public boolean isSameForAll(int row) {
        Replica replica = findReplica(row);
        return replica == null
                || (!page.needsReplica() && replica.object.owner == null && replica.object.relevancy() == null);
    }

    /** Makes the row's replica if it has none. */
    public Replica replica(int row) {
        Replica replica = findReplica(row);
        return replica == null ? createReplica(row) : replica;
    }

    /** For a behaviour's first replica: the one that holds a field. */
    public Replica pageOf(Replica first, SyncedField field) {
        return pages[field.index / Long.SIZE].replica(first.row);
    }

    /** Like {@link #nextDirty} from the start, but finds none where no row has a replica. */
    int firstDirtyReplica() {
        return replicas.length == 0 ? NO_ROW : nextDirty(NO_ROW);
    }

    /** Visits the rows that have a replica. */
    void forEachReplica(Consumer<Replica> action) {
        for (int row = 0; row < replicas.length; row++) {
            Replica replica = replicas[row];
            if (replica != null) {
                action.accept(replica);
            }
        }
    }

    boolean holds(int row, long id) {
        return row < end && ids[row] == id && behaviours[row] != null;
    }

    int add(Behaviour behaviour, long id) {
        if (end == ids.length) {
            resize(end + Math.max(FIRST_CAPACITY, end / 4));
        }
        int row = end++;
        behaviours[row] = behaviour;
        ids[row] = id;
        bind(behaviour, row, null);
        return row;
    }

    void remove(int row) {
        Replica replica = findReplica(row);
        bind(behaviour(row), NO_ROW, replica);
        if (replica != null) {
            replica.row = NO_ROW;
            replicas[row] = null;
        }
        clean(row);
        behaviours[row] = null;
        holes++;
    }

    boolean isSparse() {
        return holes > FIRST_CAPACITY && holes > end / 2;
    }

    void shiftIds(long shift, ReplicaIndex index) {
        for (int row = NO_ROW + 1; row < end; row++) {
            if (behaviours[row] != null) {
                ids[row] += shift;
                index.put(ids[row], number, row);
            }
        }
        forEachReplica(replica -> replica.id += shift);
    }

    /** Closes the holes, and keeps the order. */
    void compact(ReplicaIndex index) {
        int kept = NO_ROW + 1;
        for (int row = kept; row < end; row++) {
            if (behaviours[row] != null) {
                if (row != kept) {
                    move(row, kept);
                }
                index.put(ids[kept], number, kept);
                kept++;
            }
        }
        // Twice the room that was in use, so that a steady rate of spawns does not allocate.
        if (ids.length > 2 * end) {
            resize(2 * end);
        }
        end = kept;
        holes = 0;
    }

    /** A behaviour reports to the table of its first page. */
    void bind(Behaviour behaviour, int row, @Nullable Replica replica) {
        if (page.number == 0) {
            boolean host = owner.isHost();
            schema.bind(
                    behaviour,
                    this,
                    handleOf(
                            row,
                            host,
                            replica == null ? host : replica.isOwnedHere(),
                            replica != null && replica.isPredicted()));
        }
    }

    /** Holds a behaviour that has no row yet to the rules of one that this client predicts. */
    void bindProvisional(Behaviour behaviour, boolean ownedHere) {
        schema.bind(behaviour, this, handleOf(NO_ROW, false, ownedHere, true));
    }

    @Override
    protected SyncedField field(int number) {
        return schema.fields[number];
    }

    @Override
    protected boolean checkWrite(Behaviour behaviour, int field, boolean authority) {
        return owner.checkWrite(behaviour, schema.fields[field], authority);
    }

    @Override
    protected ChangeTracker page(int pageNumber) {
        return pages[pageNumber];
    }

    @Override
    protected void onReplaced(int row, long bit) {
        owner.replaced(replica(row), bit);
    }

    @Override
    protected void onNullAssigned(int row, long bit) {
        Replica replica = replica(row);
        if ((replica.mayHoldHidden & bit) != 0) {
            replica.mayHoldHidden &= ~bit;
            mark(row, bit);
        }
    }

    @Override
    protected void onDirty() {
        owner.becameDirty(this);
    }

    private Replica createReplica(int row) {
        if (replicas.length != ids.length) {
            replicas = Arrays.copyOf(replicas, ids.length);
        }
        Replica replica = new Replica(this, row, owner.objectOf(behaviour(row)));
        replicas[row] = replica;
        return replica;
    }

    private void move(int from, int to) {
        Replica replica = findReplica(from);
        long dirty = dirty(from);
        behaviours[to] = behaviours[from];
        behaviours[from] = null;
        ids[to] = ids[from];
        if (replica != null) {
            replica.row = to;
            replicas[to] = replica;
            replicas[from] = null;
        }
        if (dirty != 0) {
            mark(to, dirty);
            clean(from);
        }
        bind(behaviour(to), to, replica);
    }

    private void resize(int capacity) {
        behaviours = Arrays.copyOf(behaviours, capacity);
        ids = Arrays.copyOf(ids, capacity);
        if (replicas.length > capacity) {
            replicas = Arrays.copyOf(replicas, capacity);
        }
        resizeMasks(capacity);
    }
}
