package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.net.NetworkStats;
import java.util.function.Supplier;

/** On a client, reads and runs the calls that the host sends. */
final class ClientCallReader {
    private final Supplier<HostConnection> host;
    private final Replicas replicas;
    private final Roster roster;
    private final CallContext context;
    private final ReceivedValues received;
    private final CallbackFailures failures;
    private final SpawnTimeline timeline;

    ClientCallReader(
            Supplier<HostConnection> host,
            Replicas replicas,
            Roster roster,
            CallContext context,
            ReceivedValues received,
            CallbackFailures failures,
            SpawnTimeline timeline) {
        this.timeline = timeline;
        this.host = host;
        this.replicas = replicas;
        this.roster = roster;
        this.context = context;
        this.received = received;
        this.failures = failures;
    }

    /** {@code beforeRun} tells the game of all that came before the call. */
    void readFromStream(Input in, Runnable beforeRun) {
        Replica replica = Violation.requirePresent(replicas.get(in.readId()), "behaviour");
        RemoteCall call = replica.table.schema.readCall(in);
        run(in, replica, call, Violation.requirePresent(roster.find(in.readId()), "player"), beforeRun);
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
                run(in, replica, call, sender, beforeRun);
            } else {
                in.skipRest();
            }
        }
        in.leave(outer);
    }

    private void run(Input in, Replica replica, RemoteCall call, PlayerState sender, Runnable beforeRun) {
        if (call.kind == RemoteCall.Kind.HOST) {
            throw Violation.malformed(call.name + " runs only on the host");
        }
        Arguments arguments = call.borrowArguments();
        try {
            arguments.read(in);
            if (received.arrivedWhole(in, call.name, "was not run")) {
                timeline.start(replica.object);
                beforeRun.run();
                invoke(replica, arguments, sender);
            }
        } finally {
            arguments.giveBack();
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
