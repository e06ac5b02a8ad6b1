package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Sends a call from the host to the clients that are to run it. */
final class CallSender {
    private final HostSession host;
    private final Output record;
    private final BitSet single = new BitSet();

    CallSender(HostSession host) {
        this.host = host;
        record = new Output(host.references);
    }

    /** Only a broadcast is narrowed to the chosen. */
    void send(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen, Seat sender) {
        Seat owner = replica.object.owner;
        host.interests.confirm(replica.interest);
        host.outbox.flush();
        int guarded = host.references.guarded;
        int size = write(replica, call, values, sender);
        boolean personal = host.references.guarded != guarded;
        if (sender == host.local) {
            host.requireFits(call, size);
        }
        call.bytes += size;
        BitSet slots = call.kind == RemoteCall.Kind.OWNER ? slotOf(owner, replica) : host.viewers.of(replica);
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            Guest guest = host.viewers.at(slot);
            if (call.kind == RemoteCall.Kind.OWNER || chosen.includes(guest.seat)) {
                if (personal) {
                    writeFor(guest, replica, call, values, sender);
                }
                put(guest, call);
            }
        }
    }

    /** So that a call for one client does not cost a look at each. */
    private BitSet slotOf(@Nullable Seat owner, Replica replica) {
        Guest guest = owner == null ? null : owner.guest;
        single.clear();
        if (guest != null) {
            single.set(guest.slot, host.viewers.of(replica).get(guest.slot));
        }
        return single;
    }

    private void writeFor(Guest viewer, Replica replica, RemoteCall call, @Nullable Object[] values, Seat sender) {
        host.references.viewer = viewer;
        try {
            write(replica, call, values, sender);
        } finally {
            host.references.viewer = null;
        }
    }

    /** Returns the size of the arguments. */
    private int write(Replica replica, RemoteCall call, @Nullable Object[] values, Seat sender) {
        record.clear().writeVarint(replica.id);
        record.writeVarint(call.index);
        record.writeVarint(sender.id);
        return host.encode(record, call, values);
    }

    private void put(Guest guest, RemoteCall call) {
        if (!call.unreliable) {
            guest.backlog.sendReliable();
        } else if (guest.line.datagrams.addRecord(Protocol.RUN, record) || guest.isCongested()) {
            return;
        }
        Output out = guest.batch.records();
        out.writeVarint(Protocol.RUN);
        out.append(record);
    }
}
