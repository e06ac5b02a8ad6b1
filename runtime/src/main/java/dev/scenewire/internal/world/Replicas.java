package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All of a world's replicas: by id, by object, and those that are dirty. */
public final class Replicas implements ReplicaTable.Owner {
    /** Hears of the replicas that need more than their descriptor: those with delegated or timed fields. */
    public interface Observer {
        void added(Replica replica);

        default void removed(Replica replica) {}

        /** Hears that woven code has assigned a query field. */
        default void replaced(Replica replica, long bit) {}
    }

    private final boolean host;
    private final boolean observeAll;
    private final Hierarchy hierarchy;
    private final ThreadGuard thread;
    private final WorldLog log;
    private final StepPhase phase = new StepPhase();
    private final ReplicaIndex index = new ReplicaIndex();
    private final List<Observer> observers = new ArrayList<>();
    private final List<ReplicaTable> dirtyTables = new ArrayList<>();
    private ReplicaTable[] tables = new ReplicaTable[8];
    private int tableCount;

    /** The table of each schema's first page, by the schema's number. */
    private @Nullable ReplicaTable[] bySchema = {};

    private long nextId = 1;
    private int count;
    private boolean anySparse;

    /** With {@code observeAll}, as for an audit, observers hear of every replica. */
    public Replicas(boolean host, boolean observeAll, Hierarchy hierarchy, ThreadGuard thread, WorldLog log) {
        this.host = host;
        this.observeAll = observeAll;
        this.hierarchy = hierarchy;
        this.thread = thread;
        this.log = log;
    }

    public void addObserver(Observer observer) {
        observers.add(observer);
    }

    public int count() {
        return count;
    }

    /** Null where no replica has this id. Otherwise {@link #rowOf} gives its row. */
    public @Nullable ReplicaTable findTable(long id) {
        long location = index.get(id);
        return location == ReplicaIndex.ABSENT ? null : tables[ReplicaIndex.tableOf(location)];
    }

    public int rowOf(long id) {
        return ReplicaIndex.rowOf(index.get(id));
    }

    /** A replica's row, or {@link ChangeTracker#NO_ROW} if it is not in this table. A right guess in {@code likely} saves a lookup. */
    public int rowIn(ReplicaTable table, long id, int likely) {
        if (table.holds(likely, id)) {
            return likely;
        }
        long location = index.get(id);
        return ReplicaIndex.tableOf(location) == table.number ? ReplicaIndex.rowOf(location) : ChangeTracker.NO_ROW;
    }

    /** Null for one that has gone. */
    public @Nullable Replica get(long id) {
        Replica replica = find(id);
        if (replica == null && (id < 1 || id >= nextId)) {
            throw Violation.malformed("there has never been a shared behaviour with the id " + id);
        }
        return replica;
    }

    /** Like {@link #get}, for a datagram, which may overtake the spawn of what it names. */
    public @Nullable Replica find(long id) {
        long location = index.get(id);
        return location == ReplicaIndex.ABSENT
                ? null
                : tables[ReplicaIndex.tableOf(location)].replica(ReplicaIndex.rowOf(location));
    }

    /** The first page of a behaviour, or null if it is not shared. */
    public @Nullable Replica of(Behaviour behaviour) {
        SharedObject object = hierarchy.find(behaviour.object());
        for (int i = 0; object != null && object.id != 0 && i < object.replicaCount(); i++) {
            Replica replica = find(object.firstReplica + i);
            if (replica != null && isOf(replica, behaviour)) {
                return replica;
            }
        }
        return null;
    }

    /** Visits each page of a behaviour, if it is shared. */
    public void forEachPage(Behaviour behaviour, Consumer<Replica> action) {
        Replica first = of(behaviour);
        for (int page = 0; first != null && page < first.table.pages.length; page++) {
            action.accept(Objects.requireNonNull(find(first.id + page)));
        }
    }

    /** Visits each of an object's rows, and gives it a {@link Replica} if it has none. */
    public void forEach(SharedObject object, Consumer<Replica> action) {
        for (int i = 0; object.id != 0 && i < object.replicaCount(); i++) {
            action.accept(Objects.requireNonNull(find(object.firstReplica + i)));
        }
    }

    /** Marks all of an object's fields as dirty, for readers who may hold anything. */
    public void markWhole(SharedObject object) {
        for (long id = object.firstReplica; id < object.firstReplica + object.replicaCount(); id++) {
            ReplicaTable table = Objects.requireNonNull(findTable(id));
            Replica replica = table.findReplica(rowOf(id));
            if (replica != null) {
                replica.markWhole(table.page.all);
            } else if (table.page.all != 0) {
                table.mark(rowOf(id), table.page.all);
            }
        }
    }

    /** Gives each of an object's rows a {@link Replica}. */
    public void createAll(SharedObject object) {
        forEach(object, replica -> {});
    }

    /** Visits just those of an object's rows that have a {@link Replica}. */
    public void forEachExisting(SharedObject object, Consumer<Replica> action) {
        for (int i = 0; object.id != 0 && i < object.replicaCount(); i++) {
            long id = object.firstReplica + i;
            Replica replica = Objects.requireNonNull(findTable(id)).findReplica(rowOf(id));
            if (replica != null) {
                action.accept(replica);
            }
        }
    }

    /** Visits every row in the world that has a {@link Replica}. */
    public void forEachExisting(Consumer<Replica> action) {
        for (int i = 0; i < tableCount; i++) {
            tables[i].forEachReplica(action);
        }
    }

    /** Visits the dirty rows that have a {@link Replica}. The action may clean them, or make others dirty. */
    public void forEachDirty(Consumer<Replica> action) {
        for (int i = 0; i < dirtyTables.size(); i++) {
            ReplicaTable table = dirtyTables.get(i);
            for (int row = table.firstDirtyReplica(); row != ChangeTracker.NO_ROW; row = table.nextDirty(row)) {
                Replica replica = table.findReplica(row);
                if (replica != null) {
                    action.accept(replica);
                }
            }
        }
    }

    /** The tables that have dirty rows, or had since the last {@link #unlistClean}. A write may append to it. */
    public List<ReplicaTable> dirtyTables() {
        return dirtyTables;
    }

    public boolean anyDirty() {
        return !dirtyTables.isEmpty();
    }

    /** Call this after a pass that has cleaned rows. */
    public void unlistClean() {
        int kept = 0;
        for (int i = 0; i < dirtyTables.size(); i++) {
            ReplicaTable table = dirtyTables.get(i);
            if (!table.unlistIfClean()) {
                dirtyTables.set(kept++, table);
            }
        }
        Lists.truncate(dirtyTables, kept);
    }

    /** Gives the right to write to the calling thread. The first time, that lists all that was written during set-up. */
    public void claimThread() {
        boolean first = !thread.isStarted();
        thread.claim();
        for (int i = 0; first && i < tableCount; i++) {
            tables[i].rebuildIndex();
        }
    }

    /** For a predicted spawn: has a behaviour's writes and calls checked as if it were shared and predicted. */
    public void bindProvisional(Behaviour behaviour, Schema schema, boolean ownedHere) {
        pagesOf(schema)[0].bindProvisional(behaviour, ownedHere);
    }

    @Override
    public StepPhase phase() {
        return phase;
    }

    /** Moves rows, so call this only while no row's number is in use. */
    public void compact() {
        for (int i = 0; anySparse && i < tableCount; i++) {
            if (tables[i].isSparse()) {
                tables[i].compact(index);
            }
        }
        anySparse = false;
    }

    @Override
    public boolean isHost() {
        return host;
    }

    @Override
    public SharedObject objectOf(Behaviour behaviour) {
        return Objects.requireNonNull(hierarchy.find(behaviour.object()));
    }

    @Override
    public boolean checkWrite(Behaviour behaviour, SyncedField field, boolean authority) {
        if (!thread.allows()) {
            throw ThreadGuard.refusal("A write to " + field.name);
        } else if (!authority && log.isFirstWarningOf(field)) {
            log.warn("A write to " + field.name + " on " + behaviour.object() + " changed nothing, because only "
                    + (field.fromOwner || field.input
                            ? "its owner may write it. Ask isOwner()"
                            : "the host may write it. Ask isHost()")
                    + (field.predicted ? " first, or write it in onSimulate." : " first.") + " This is logged once.");
        }
        return authority;
    }

    @Override
    public void replaced(Replica replica, long bit) {
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).replaced(replica, bit);
        }
    }

    @Override
    public void becameDirty(ReplicaTable table) {
        dirtyTables.add(table);
    }

    long nextId() {
        return nextId;
    }

    void continueAt(long id) {
        nextId = id;
    }

    /** Adds this much to every id. */
    void shiftIds(long shift) {
        index.clear();
        for (int i = 0; i < tableCount; i++) {
            tables[i].shiftIds(shift, index);
        }
        nextId += shift;
    }

    /** Gives each of a behaviour's pages a row, under the ids from {@code firstId} on. */
    void add(Behaviour behaviour, Schema schema, long firstId) {
        long id = firstId;
        for (ReplicaTable table : pagesOf(schema)) {
            int row = table.add(behaviour, id);
            index.put(id++, table.number, row);
            count++;
            boolean observed = observeAll || table.page.needsReplica();
            for (int i = 0; observed && i < observers.size(); i++) {
                observers.get(i).added(table.replica(row));
            }
        }
        nextId = Math.max(nextId, id);
    }

    void removeAll(SharedObject object) {
        for (long id = object.firstReplica; id < object.firstReplica + object.replicaCount(); id++) {
            ReplicaTable table = Objects.requireNonNull(findTable(id));
            Replica replica = table.findReplica(rowOf(id));
            for (int i = 0; replica != null && i < observers.size(); i++) {
                observers.get(i).removed(replica);
            }
            table.remove(rowOf(id));
            index.remove(id);
            count--;
            anySparse |= table.isSparse();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A behaviour's own equals is the game's business.
    private static boolean isOf(Replica replica, Behaviour behaviour) {
        return replica.behaviour == behaviour;
    }

    private ReplicaTable[] pagesOf(Schema schema) {
        if (schema.number >= bySchema.length) {
            bySchema = Arrays.copyOf(bySchema, 2 * schema.number + 1);
        }
        ReplicaTable first = bySchema[schema.number];
        if (first != null) {
            return first.pages;
        }
        ReplicaTable[] pages = new ReplicaTable[schema.pages.length];
        for (int page = 0; page < pages.length; page++) {
            if (tableCount == tables.length) {
                tables = Arrays.copyOf(tables, 2 * tableCount);
            }
            pages[page] = new ReplicaTable(this, thread, schema, pages, page, tableCount);
            tables[tableCount++] = pages[page];
        }
        bySchema[schema.number] = pages[0];
        return pages;
    }
}
