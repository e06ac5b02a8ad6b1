package dev.scenewire.internal.net;

import dev.scenewire.internal.state.Operation;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.NetworkStats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the host's values of fields on a client. */
final class StateReader {
    private final ClientSession client;
    private final Input in;
    private final Directory directory;
    private final Arrivals arrivals;

    StateReader(ClientSession client) {
        this.client = client;
        in = client.input;
        directory = client.directory;
        arrivals = client.arrivals;
    }

    void readState() {
        boolean sized = client.line().isInDatagram();
        long id = 0;
        long mask = 0;
        for (long head = in.readVarint(); head != 0; head = in.readVarint()) {
            id += Input.unzigzag(head >>> 1);
            if ((head & 1) == 0) {
                mask = in.readVarint();
            }
            if (sized) {
                readSized(id, mask);
                continue;
            }
            Replica replica = HostReader.present(directory.replica(id), "behaviour");
            if ((mask & replica.slow) == 0) {
                arrivals.readPlain(replica, mask, in);
            } else {
                readEach(replica, mask);
            }
        }
    }

    void readReset() {
        Replica replica = HostReader.present(directory.replica(in.readId()), "behaviour");
        SyncedField field = replica.page.readField(in);
        if (!field.fromOwner) {
            throw Violation.malformed("the host corrected " + field.name + ", which no owner writes");
        } else if (field.unreliable) {
            replica.timeline().setOrder(field, client.line().order());
        }
        replica.setEpoch(field, in.readVarint());
        replica.mayHoldHidden |= field.bit & replica.page.referring & ~replica.locked;
        read(replica, field, true, false);
    }

    private void readSized(long id, long mask) {
        int outer = in.enter(in.readVarint());
        Replica replica = directory.findReplica(id);
        if (replica == null || replica.object.hidden) {
            in.skipRest();
            client.tally.discard(NetworkStats.Discard.NO_TARGET);
        } else {
            readEach(replica, mask);
        }
        in.leave(outer);
    }

    private void readEach(Replica replica, long mask) {
        Schema.Page page = replica.page;
        Line line = client.line();
        if ((mask & ~page.all) != 0) {
            throw Violation.malformed("a mask names a field that " + replica.object + " does not have");
        }
        if ((mask & page.interpolated) != 0) {
            replica.timeline().read(in, mask, line.stamp());
        }
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = page.first(left);
            // What this peer may write is its own write coming back, and by now it may have made a later one.
            boolean keep = (replica.locked & field.bit) != 0 && line.admits(replica, field);
            read(replica, field, keep, field.interpolated);
        }
    }

    private void read(Replica replica, SyncedField field, boolean keep, boolean smooth) {
        if (field.primitive != null) {
            long bits = field.primitive.readBits(in);
            if (keep && smooth) {
                sample(replica, field, bits, null);
            } else if (keep) {
                arrivals.storeBits(replica, field, bits);
            }
        } else if (field.collection != null) {
            List<Operation> operations = field.collection.read(in);
            if (keep) {
                arrivals.apply(replica, field, operations, in);
            }
        } else {
            Object value = field.type.read(in);
            if (keep && smooth) {
                sample(replica, field, 0, value);
            } else if (keep) {
                arrivals.store(replica, field, value);
            }
        }
        client.arrivedWhole(field.name, "holds a null in place of a record");
    }

    private void sample(Replica replica, SyncedField field, long bits, @Nullable Object value) {
        Track track = replica.timeline().trackOf(field);
        track.samples().add(track.heard, client.line().stamp(), field, bits, value);
    }
}
