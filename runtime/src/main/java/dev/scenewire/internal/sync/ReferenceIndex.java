package dev.scenewire.internal.sync;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.Operation;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.FieldSet;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * For each object and player, the synced fields that may refer to it. Those fields have to change when their target goes,
 * and when a client gains or loses sight of it. A field is added as it is sent or received.
 */
public final class ReferenceIndex implements Replicas.Observer {
    /** Chooses which of a collection's keys and values to look at. */
    private interface Items {
        void forEach(Contents contents, BiConsumer<@Nullable Object, @Nullable Object> visitor);
    }

    private static final int SPARE = 1024;

    private final Replicas replicas;
    private final Catalog catalog;
    private final CallbackFailures failures;
    private final Map<Object, FieldSet> byTarget = new HashMap<>();

    /** The targets that have gone, and whose referrers have yet to be cleared. */
    private final Set<Object> stale = new LinkedHashSet<>();

    private int size;

    /** How many entries are known to be true. One stays when its field moves on, so the index is made again as it outgrows this. */
    private int trueSize;

    ReferenceIndex(Replicas replicas, Catalog catalog, CallbackFailures failures) {
        this.replicas = replicas;
        this.catalog = catalog;
        this.failures = failures;
    }

    /** Whether a reference's target has gone for good. A client also destroys what is hidden, but that may come back. */
    public static boolean isStale(Object reference) {
        Object target = References.targetOf(reference);
        return target instanceof SceneObject object
                ? object.isDestroyed() && !object.isHidden()
                : target instanceof PlayerState player && player.isGone();
    }

    @Override
    public void added(Replica replica) {
        index(replica, replica.page.all);
    }

    /** Or the index would keep a destroyed behaviour for as long as its targets live. */
    @Override
    public void removed(Replica replica) {
        if (replica.page.referring != 0) {
            visit(replica, replica.page.all, Contents::forEach, (target, bit) -> remove(target, replica));
        }
    }

    /** Adds the fields that may refer to an object or a player to a set, and returns whether there are any. */
    public boolean copyReferrers(Object target, FieldSet fields) {
        FieldSet referrers = byTarget.isEmpty() ? null : byTarget.get(target);
        if (referrers != null) {
            fields.addAll(referrers);
        }
        return referrers != null;
    }

    /** Has the references to an object or a player cleared, if it has gone. */
    public void noteIfStale(Object target) {
        if (catalog.refers() && isStale(target)) {
            stale.add(target);
        }
    }

    /** For an object that has left the world. On a client, the references to a hidden one have been cleared already. */
    public void noteRemoved(SceneObject object) {
        if (object.isHidden()) {
            forget(object);
        } else {
            noteIfStale(object);
        }
    }

    public boolean anyStale() {
        return !stale.isEmpty();
    }

    public void renewIfDue() {
        if (size > 2 * trueSize + replicas.count() + SPARE) {
            byTarget.clear();
            size = 0;
            replicas.forEachExisting(this::added);
            trueSize = size;
        }
    }

    /** The targets that have gone since the last call. Fields that are still to be sent are indexed first. */
    Set<Object> takeStale() {
        replicas.forEachDirty(replica -> indexUnsent(replica, replica.dirty()));
        Set<Object> taken = new LinkedHashSet<>(stale);
        stale.clear();
        return taken;
    }

    /** For a target that has gone. A field that still holds it is added again if it is sent. */
    void forget(Object target) {
        FieldSet referrers = byTarget.remove(target);
        shrink(referrers == null ? 0 : referrers.size());
    }

    void index(Replica replica, long mask) {
        if ((mask & replica.page.referring) != 0) {
            index(replica, mask, Contents::forEach);
        }
    }

    /** Of a collection, this looks only at what has changed. */
    void indexUnsent(Replica replica, long mask) {
        if ((mask & replica.page.referring) != 0) {
            index(replica, mask, Contents::forEachUnsent);
        }
    }

    void indexReceived(Replica replica, SyncedField field, List<Operation> operations) {
        if ((field.bit & replica.page.referring) != 0) {
            index(
                    replica,
                    field.bit,
                    (contents, visitor) -> operations.forEach(each -> visitor.accept(each.key(), each.value())));
        }
    }

    private void index(Replica replica, long mask, Items items) {
        visit(replica, mask, items, (target, bit) -> add(target, replica, bit));
    }

    /** Passes the target of each reference in these fields, with its field's bit. */
    private void visit(Replica replica, long mask, Items items, ObjLongConsumer<Object> action) {
        for (long left = mask & replica.page.referring; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            CollectionType collection = field.collection;
            Consumer<Object> visitor = reference -> action.accept(References.targetOf(reference), field.bit);
            try {
                if (collection == null) {
                    field.type.forEachReference(field.get(replica.behaviour), visitor);
                } else {
                    items.forEach(
                            field.contents(replica.behaviour),
                            (key, value) -> collection.forEachReference(key, value, visitor));
                }
            } catch (RuntimeException | AssertionError failure) {
                failures.report(replica.behaviour, "Reading " + field.name, failure);
            }
        }
    }

    private void add(Object target, Replica referrer, long mask) {
        size += byTarget.computeIfAbsent(target, unused -> new FieldSet()).add(referrer, mask) ? 1 : 0;
        noteIfStale(target);
    }

    private void remove(Object target, Replica referrer) {
        FieldSet referrers = byTarget.get(target);
        if (referrers != null && referrers.remove(referrer)) {
            shrink(1);
            if (referrers.isEmpty()) {
                byTarget.remove(target);
            }
        }
    }

    private void shrink(int entries) {
        size -= entries;
        trueSize = Math.max(0, trueSize - entries);
    }
}
