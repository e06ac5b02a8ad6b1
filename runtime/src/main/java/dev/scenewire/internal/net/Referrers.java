package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.state.CollectionType;
import dev.scenewire.internal.state.Contents;
import dev.scenewire.internal.state.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * For each object and player, the synced fields that may refer to it. Those fields have to change when it goes, and are
 * sent again when a client gains or loses sight of it. A field is added as it is sent or received.
 */
final class Referrers {
    private static final int SPARE = 1024;

    private final Directory directory;
    private final Hooks hooks;
    private final Consumer<Object> onFound;
    private final Map<Object, Waiting> byTarget = new HashMap<>();
    private int size;

    /** Nothing is taken out when a field moves on or a target goes, so past this size the index is made again. */
    private int limit = SPARE;

    /** {@code onFound} hears of each target that a field is added for. */
    Referrers(Directory directory, Hooks hooks, Consumer<Object> onFound) {
        this.directory = directory;
        this.hooks = hooks;
        this.onFound = onFound;
    }

    /** The object or player that a reference stands or falls with. */
    static Object targetOf(Object reference) {
        return reference instanceof Behaviour behaviour
                ? Objects.requireNonNullElse(behaviour.object(), reference)
                : reference;
    }

    void index(Replica replica, long mask) {
        index(replica, mask, Contents::forEach);
    }

    /** Of a collection, this looks only at what has changed. */
    void indexUnsent(Replica replica, long mask) {
        index(replica, mask, Contents::forEachUnsent);
    }

    void indexReceived(Replica replica, SyncedField field, List<Operation> operations) {
        if ((replica.page.referring & field.bit) != 0) {
            index(
                    replica,
                    field.bit,
                    (contents, visitor) -> operations.forEach(each -> visitor.accept(each.key(), each.value())));
        }
    }

    void copyTo(Waiting fields, Object target) {
        Waiting referrers = byTarget.get(target);
        if (referrers != null) {
            fields.addAll(referrers);
        }
    }

    void renewIfDue() {
        if (size > limit) {
            byTarget.clear();
            size = 0;
            directory.forEachObject(object -> object.forEachReplica(replica -> index(replica, replica.page.all)));
            limit = 2 * size + directory.replicaCount() + SPARE;
        }
    }

    private void index(
            Replica replica, long mask, BiConsumer<Contents, BiConsumer<@Nullable Object, @Nullable Object>> items) {
        for (long left = mask & replica.page.referring; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            CollectionType collection = field.collection;
            Consumer<Object> add = reference -> add(targetOf(reference), replica, field.bit);
            try {
                if (collection == null) {
                    field.type.forEachReference(field.get(replica.behaviour), add);
                } else {
                    items.accept(
                            field.contents(replica.behaviour),
                            (key, value) -> collection.forEachReference(key, value, add));
                }
            } catch (RuntimeException | AssertionError failure) {
                hooks.report(replica.behaviour, "Reading " + field.name, failure);
            }
        }
    }

    private void add(Object target, Replica referrer, long mask) {
        size += byTarget.computeIfAbsent(target, unused -> new Waiting()).add(referrer, mask) ? 1 : 0;
        onFound.accept(target);
    }
}
