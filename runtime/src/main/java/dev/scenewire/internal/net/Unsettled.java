package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * The unreliable fields whose last value may have been lost. Each goes in datagrams while it changes. Once it has been
 * quiet for a few ticks it goes in the stream, so the last value arrives with no acknowledgements to keep.
 */
final class Unsettled {
    static final int QUIET_TICKS = 3;

    private final List<Replica> replicas = new ArrayList<>();
    private final ObjLongConsumer<Replica> inDatagram;
    private final ObjLongConsumer<Replica> inStream;
    private boolean anyUnsecured;

    Unsettled(ObjLongConsumer<Replica> inDatagram, ObjLongConsumer<Replica> inStream) {
        this.inDatagram = inDatagram;
        this.inStream = inStream;
    }

    void add(Replica replica, long mask) {
        if (maskOf(replica) == 0) {
            replicas.add(replica);
        }
        Timeline timeline = replica.timeline();
        timeline.recent[0] |= mask;
        timeline.unsecured |= mask;
        anyUnsecured = true;
    }

    /** Sends what is due in this network tick. */
    void send() {
        int kept = 0;
        for (int i = 0; i < replicas.size(); i++) {
            Replica replica = replicas.get(i);
            long[] recent = replica.timeline().recent;
            long oldest = recent[QUIET_TICKS];
            boolean changed = recent[0] != 0;
            System.arraycopy(recent, 0, recent, 1, QUIET_TICKS);
            recent[0] = 0;
            long restless = maskOf(replica);
            if (replica.object.id != 0 && (oldest & ~restless) != 0) {
                inStream.accept(replica, oldest & ~restless);
            }
            // Those that have just stopped ride along, so that one lost datagram does not leave them a step short.
            if (replica.object.id != 0 && changed) {
                inDatagram.accept(replica, restless);
            }
            if (restless != 0) {
                replicas.set(kept++, replica);
            }
        }
        Lists.truncate(replicas, kept);
    }

    /** Puts each value in the stream at once, unless it has been put there since it last changed. */
    void secure(ObjLongConsumer<Replica> atOnce) {
        for (int i = 0; anyUnsecured && i < replicas.size(); i++) {
            Replica replica = replicas.get(i);
            if (replica.object.id != 0) {
                atOnce.accept(replica, replica.timeline().unsecured & maskOf(replica));
            }
            replica.timeline().unsecured = 0;
        }
        anyUnsecured = false;
    }

    /** For when a line is about to end. */
    void forEach(ObjLongConsumer<Replica> action) {
        for (Replica replica : replicas) {
            if (replica.object.id != 0) {
                action.accept(replica, maskOf(replica));
            }
        }
    }

    boolean isEmpty() {
        return replicas.isEmpty();
    }

    static long maskOf(Replica replica) {
        long mask = 0;
        if (replica.page.unreliable != 0) {
            for (long changed : replica.timeline().recent) {
                mask |= changed;
            }
        }
        return mask;
    }
}
