package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import java.util.BitSet;

/** Sends a call from the host to the clients that are to run it. */
final class CallSender {
    private final Viewers<RemoteClient> clients;
    private final Interests interests;
    private final HostOutbox outbox;
    private final SizeLimits limits;

    /** The view that all clients have in common. A call that meets a hidden target in it is encoded for each client. */
    private final ObjectReferences common;

    private final Output record;

    CallSender(
            Viewers<RemoteClient> clients,
            Interests interests,
            HostOutbox outbox,
            SizeLimits limits,
            ObjectReferences common) {
        this.clients = clients;
        this.interests = interests;
        this.outbox = outbox;
        this.limits = limits;
        this.common = common;
        record = new Output(common, limits);
    }

    /** Only a broadcast is narrowed to the chosen. */
    void send(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {
        RemoteCall call = arguments.call();
        PlayerState ownerAtCall = replica.object.owner();
        interests.confirm(replica.object);
        outbox.flush();
        int hidden = common.hiddenTargets();
        int size = write(record, replica, arguments, sender);
        boolean personal = common.hiddenTargets() != hidden;
        if (sender.isLocal()) {
            limits.requireFits(call.name, size);
        }
        call.countBytes(size);
        BitSet slots = clients.seeing(replica.object);
        if (call.kind == RemoteCall.Kind.OWNER) {
            RemoteClient owner = clients.of(ownerAtCall);
            if (owner != null && slots.get(owner.slot())) {
                put(owner, call, personal ? writeFor(owner, replica, arguments, sender) : record);
            }
            return;
        }
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            RemoteClient client = clients.at(slot);
            if (chosen.includes(client.player)) {
                put(client, call, personal ? writeFor(client, replica, arguments, sender) : record);
            }
        }
    }

    private Output writeFor(RemoteClient client, Replica replica, Arguments arguments, PlayerState sender) {
        write(client.callRecord, replica, arguments, sender);
        return client.callRecord;
    }

    /** Returns the size of the arguments. */
    private int write(Output out, Replica replica, Arguments arguments, PlayerState sender) {
        out.clear().writeVarint(replica.id);
        out.writeVarint(arguments.call().index);
        out.writeVarint(sender.id());
        return arguments.write(out);
    }

    private static void put(RemoteClient client, RemoteCall call, Output body) {
        if (!call.unreliable) {
            client.backlog.sendReliable();
        } else if (client.link.connection.datagrams.addRecord(Protocol.RUN, body) || client.link.isCongested()) {
            return;
        }
        Output out = client.records();
        out.writeVarint(Protocol.RUN);
        out.append(body);
    }
}
