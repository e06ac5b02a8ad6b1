package dev.scenewire.internal.prediction.client;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.CapturedCall;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The calls that an owner makes on a predicted spawn, which have no address until the host's spawn takes it over. */
public final class ProvisionalCalls {
    private record Held(SharedObject object, CapturedCall call) {}

    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final CallContext context;
    private final ValueSnapshots snapshots;
    private final CallbackFailures failures;
    private final List<Held> held = new ArrayList<>();

    ProvisionalCalls(
            Hierarchy hierarchy,
            Replicas replicas,
            CallContext context,
            ValueSnapshots snapshots,
            CallbackFailures failures) {
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.context = context;
        this.snapshots = snapshots;
        this.failures = failures;
    }

    public void holdIfProvisional(Behaviour behaviour, Arguments arguments) {
        SharedObject object = hierarchy.find(behaviour.object());
        if (object == null || !object.isProvisional()) {
            return;
        } else if (arguments.call().allowsClient(behaviour.isOwner())) {
            held.add(new Held(
                    object, CapturedCall.of(behaviour, arguments, arguments.capture(snapshots), context.audience())));
        }
        arguments.refuse(Reply.Reason.NO_RIGHT, "this player may not make the call");
    }

    /** Makes the calls on what has been taken over, and drops those on what the host did not spawn. */
    public void release(BiConsumer<Replica, Arguments> sender) {
        for (int i = 0; i < held.size(); i++) {
            Held next = held.get(i);
            if (next.call.behaviour().isDestroyed() || !next.object.isProvisional()) {
                held.remove(i--);
                send(next.call, sender);
            }
        }
    }

    /** Fails the requests that wait, as the session has ended. */
    public void abandon() {
        while (!held.isEmpty()) {
            held.remove(0)
                    .call
                    .release(
                            failures,
                            arguments -> arguments.refuse(Reply.Reason.DISCONNECTED, "the session has ended"));
        }
    }

    private void send(CapturedCall call, BiConsumer<Replica, Arguments> sender) {
        Replica replica = replicas.of(call.behaviour());
        call.release(failures, arguments -> {
            if (replica != null) {
                context.within(context.caller(), call.audience(), () -> sender.accept(replica, arguments));
            }
        });
    }
}
