package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.replication.OpenRequests;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Reply;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** On a client, reads and runs the calls and the answers that the host sends. */
final class ClientCallReader {
    private static final long NO_REQUEST = -1;

    private final Supplier<HostConnection> host;
    private final Replicas replicas;
    private final Roster roster;
    private final CallContext context;
    private final ReceivedValues received;
    private final CallbackFailures failures;
    private final SpawnTimeline timeline;
    private final ClientOutbox outbox;
    private final OpenRequests requests;

    /** How many reliable calls and answers this world has had from the host, on all its connections. */
    private long taken;

    private boolean skipping;

    ClientCallReader(
            Supplier<HostConnection> host,
            Replicas replicas,
            Roster roster,
            CallContext context,
            ReceivedValues received,
            CallbackFailures failures,
            SpawnTimeline timeline,
            ClientOutbox outbox,
            OpenRequests requests) {
        this.outbox = outbox;
        this.requests = requests;
        this.timeline = timeline;
        this.host = host;
        this.replicas = replicas;
        this.roster = roster;
        this.context = context;
        this.received = received;
        this.failures = failures;
    }

    long taken() {
        return taken;
    }

    void setSkipping(boolean now) {
        skipping = now;
    }

    void countMissed() {
        taken++;
    }

    /** {@code beforeRun} tells the game of all that came before the call. */
    void readFromStream(int kind, Input in, Runnable beforeRun) {
        if (kind == Protocol.ANSWER) {
            taken++;
            int outer = in.enter(in.readVarint());
            requests.readAnswer(in, false, beforeRun);
            in.leave(outer);
            return;
        }
        long request = kind == Protocol.ASK ? in.readId() : NO_REQUEST;
        Replica replica = Violation.requirePresent(replicas.get(in.readId()), "behaviour");
        RemoteCall call = replica.table.schema.readCall(in);
        taken += call.unreliable ? 0 : 1;
        run(in, replica, call, Violation.requirePresent(roster.find(in.readId()), "player"), request, beforeRun);
    }

    /** The object of a missed call, or null where this client lacks it. */
    @Nullable
    SharedObject targetOf(int kind, Input in) {
        if (kind == Protocol.ASK) {
            in.readId();
        }
        Replica replica = replicas.find(in.readId());
        return replica == null ? null : replica.object;
    }

    /** For what was sent while this client was away. Its object and its caller may have come and gone since. */
    void readMissed(int kind, Input in, Runnable beforeRun) {
        if (kind == Protocol.ANSWER) {
            requests.readAnswer(in, false, beforeRun);
            return;
        }
        long request = kind == Protocol.ASK ? in.readId() : NO_REQUEST;
        Replica replica = replicas.find(in.readId());
        if (replica == null) {
            refuse(request, Reply.Reason.OBJECT_GONE, "the object is destroyed or hidden");
            return;
        }
        RemoteCall call = replica.table.schema.readCall(in);
        int caller = in.readIndex(Integer.MAX_VALUE, "a player's id");
        run(
                in,
                replica,
                call,
                Objects.requireNonNullElseGet(roster.known(caller), () -> PlayerState.departed(caller)),
                request,
                beforeRun);
    }

    /** A datagram may overtake the news of its object or its caller, or trail the news that they have gone. */
    void readFromDatagram(Input in, Runnable beforeRun) {
        Connection connection = host.get().connection;
        int outer = in.enter(in.readVarint());
        Replica replica = replicas.find(in.readId());
        RemoteCall call = replica == null ? null : replica.table.schema.readCall(in);
        PlayerState sender = call == null ? null : roster.known(in.readId());
        if (replica == null || call == null || sender == null || replica.object.isHidden()) {
            connection.discard(NetworkStats.Discard.NO_TARGET);
            in.skipRest();
        } else {
            connection.requireMayTravel(call.name, call.unreliable);
            if (connection.admitsCall(replica.id, call.index)) {
                run(in, replica, call, sender, NO_REQUEST, beforeRun);
            } else {
                in.skipRest();
            }
        }
        in.leave(outer);
    }

    private void run(Input in, Replica replica, RemoteCall call, PlayerState sender, long request, Runnable beforeRun) {
        if (call.kind == RemoteCall.Kind.HOST) {
            throw Violation.malformed(call.name + " runs only on the host");
        } else if (call.isRequest() == (request == NO_REQUEST)) {
            throw Violation.malformed(call.name + " came in the wrong kind of record");
        }
        Arguments arguments = call.borrowArguments();
        try {
            arguments.read(in);
            if (received.arrivedWhole(in, call.name, "was not run") && !skipping) {
                timeline.start(replica.object);
                beforeRun.run();
                if (request != NO_REQUEST) {
                    arguments.setRequester(outbox.answererOf(request, call, replica.object));
                }
                invoke(replica, arguments, sender);
            } else {
                refuse(request, Reply.Reason.REFUSED, "the owner did not accept the arguments, and its log says why");
            }
        } finally {
            arguments.giveBack();
        }
    }

    private void refuse(long request, Reply.Reason reason, String detail) {
        if (request != NO_REQUEST) {
            outbox.refuse(request, new Reply.Failure(reason, detail));
        }
    }

    private void invoke(Replica replica, Arguments arguments, PlayerState sender) {
        try {
            context.run(replica.behaviour, arguments, sender);
        } catch (Throwable failure) {
            failures.report(replica.behaviour, arguments.call().name, failure);
        }
    }
}
