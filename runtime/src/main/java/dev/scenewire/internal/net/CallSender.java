package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Sends a call from the host to the clients that are to run it. */
final class CallSender {
    private final HostSession host;
    private final Output record;

    CallSender(HostSession host) {
        this.host = host;
        record = new Output(host.references);
    }

    void send(Replica replica, RemoteCall call, @Nullable Object[] values, Audience audience, Seat sender) {
        host.outbox.flush();
        int guarded = host.references.guarded;
        Output arguments = host.encode(call, values);
        boolean personal = host.references.guarded != guarded;
        if (sender == host.local) {
            host.requireFits(call, arguments.size());
        }
        call.bytes += arguments.size();
        write(replica, call, sender, arguments);
        BitSet slots = host.viewers.of(replica);
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            Guest guest = host.viewers.at(slot);
            if (audience.includes(guest.seat)) {
                if (personal) {
                    write(replica, call, sender, encodeFor(guest, call, values));
                }
                put(guest, call);
            }
        }
    }

    private Output encodeFor(Guest viewer, RemoteCall call, @Nullable Object[] values) {
        host.references.viewer = viewer;
        try {
            return host.encode(call, values);
        } finally {
            host.references.viewer = null;
        }
    }

    private void write(Replica replica, RemoteCall call, Seat sender, Output arguments) {
        record.clear().writeVarint(replica.id);
        record.writeVarint(call.index);
        record.writeVarint(sender.id);
        record.append(arguments);
    }

    private void put(Guest guest, RemoteCall call) {
        if (!call.unreliable) {
            guest.backlog.sendReliable();
        } else if (guest.line.datagrams.addRecord(Protocol.RUN, record)) {
            return;
        }
        Output out = guest.batch.records();
        out.writeVarint(Protocol.RUN);
        out.append(record);
    }
}
