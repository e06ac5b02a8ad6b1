package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.sync.CapturedCall;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Reply;
import java.util.ArrayDeque;
import java.util.Queue;

/** What a client asks of the host before it has joined. It is encoded only then, as the host's scene decides the ids. */
final class EarlyCalls {
    private final ValueSnapshots snapshots;
    private final CallbackFailures failures;
    private final ClientCallSender sender;
    private final Queue<Runnable> held = new ArrayDeque<>();
    private long bytes;

    EarlyCalls(ValueSnapshots snapshots, CallbackFailures failures, ClientCallSender sender) {
        this.snapshots = snapshots;
        this.failures = failures;
        this.sender = sender;
    }

    long bytes() {
        return bytes;
    }

    void call(Replica replica, Arguments arguments, Audience audience) {
        bytes += Protocol.LEAST_MESSAGE_COST + sender.encode(replica, arguments, audience);
        CapturedCall captured = CapturedCall.of(replica.behaviour, arguments, arguments.capture(snapshots), audience);
        held.add(() -> captured.release(failures, restored -> {
            if (!sender.isFlowing()) {
                restored.refuse(Reply.Reason.DISCONNECTED, "this client has not joined");
            } else if (!replica.object.isGone()) {
                sender.call(replica, restored, audience);
            }
        }));
    }

    void claim(int record, SharedObject object) {
        bytes += Protocol.LEAST_MESSAGE_COST;
        held.add(() -> {
            if (!object.isGone()) {
                sender.claim(record, object);
            }
        });
    }

    /** Sends what is for objects that are still there or, if the client has not joined after all, fails it. */
    void release() {
        while (!held.isEmpty()) {
            held.remove().run();
        }
        bytes = 0;
    }
}
