package dev.scenewire.internal.authority;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CapturedCall;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls of an {@code onStart()} that clients could not follow yet, because they are made on or with an unspawned product. */
final class HeldCalls {
    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final ChangeDetector detector;
    private final ValueSnapshots snapshots;
    private final CallbackFailures failures;
    private final CallDispatcher dispatcher;

    /** By the root of the product that they wait for. */
    private final Map<SharedObject, List<CapturedCall>> byProduct = new HashMap<>();

    /** The queues with a call that cannot wait past this tick, as their product may never be spawned. */
    private final List<List<CapturedCall>> due = new ArrayList<>();

    /** Where the last call of the running {@code onStart()} was held. Later ones wait behind it, to keep their order. */
    private @Nullable List<CapturedCall> lastQueue;

    HeldCalls(
            Hierarchy hierarchy,
            Replicas replicas,
            ChangeDetector detector,
            ValueSnapshots snapshots,
            CallbackFailures failures,
            CallDispatcher dispatcher) {
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.detector = detector;
        this.snapshots = snapshots;
        this.failures = failures;
        this.dispatcher = dispatcher;
    }

    /** Returns whether the call has to wait. */
    boolean hold(Behaviour behaviour, Arguments arguments, Audience audience) {
        List<ValueSnapshot> captured = arguments.capture(snapshots);
        List<CapturedCall> queue = Stream.concat(
                        Stream.of(behaviour), captured.stream().flatMap(each -> each.references().stream()))
                .filter(Objects::nonNull)
                .flatMap(reference -> unspawnedRootOf(reference).stream())
                .findFirst()
                .map(this::queueOf)
                .orElse(lastQueue == null || lastQueue.isEmpty() ? null : lastQueue);
        if (queue == null) {
            return false;
        }
        lastQueue = queue;
        queue.add(CapturedCall.of(behaviour, arguments, captured, audience));
        due.add(queue);
        dispatcher.runAheadIfBroadcast(behaviour, arguments, audience);
        return true;
    }

    /** Hears that the outermost {@code onStart()} has returned. */
    void endStart() {
        lastQueue = null;
    }

    /** Delivers the calls that waited for a product which has now been spawned. */
    void release(SharedObject root) {
        List<CapturedCall> queue = byProduct.remove(root);
        if (queue != null) {
            List<CapturedCall> calls = List.copyOf(queue);
            queue.clear();
            calls.forEach(this::deliver);
        }
    }

    /**
     * At the end of a tick, delivers the held calls that someone is waiting for. A broadcast on an unspawned product stays
     * held: the host has run it, and no client has the product.
     */
    void releaseOverdue() {
        for (int i = 0; i < due.size(); i++) {
            List<CapturedCall> queue = due.get(i);
            List<CapturedCall> released = queue.stream().filter(this::isOverdue).toList();
            queue.removeIf(this::isOverdue);
            released.forEach(this::deliver);
        }
        due.clear();
    }

    void forget(SharedObject root) {
        byProduct.remove(root);
    }

    private boolean isOverdue(CapturedCall held) {
        SharedObject object = hierarchy.find(held.behaviour().object());
        return held.call().kind == RemoteCall.Kind.OWNER || (object != null && object.wasShared());
    }

    private Optional<SharedObject> unspawnedRootOf(Object reference) {
        return References.targetOf(reference) instanceof SceneObject object && hierarchy.isInThisWorld(object)
                ? Optional.of(hierarchy.obtain(object))
                        .filter(shared -> !shared.wasShared())
                        .map(SharedObject::groupRoot)
                : Optional.empty();
    }

    private List<CapturedCall> queueOf(SharedObject root) {
        return root.sceneObject.isDestroyed()
                ? new ArrayList<>()
                : byProduct.computeIfAbsent(root, unused -> new ArrayList<>());
    }

    private void deliver(CapturedCall held) {
        held.release(failures, arguments -> {
            Replica replica = replicas.of(held.behaviour());
            if (replica != null && !replica.object.isGone()) {
                detector.query(replica.object);
                dispatcher.deliverHeld(replica, arguments, held.audience());
            } else if (held.call().kind == RemoteCall.Kind.OWNER
                    && !held.behaviour().isDestroyed()) {
                dispatcher.runUnshared(held.behaviour(), arguments);
            }
        });
    }
}
