package dev.scenewire.internal.net;

import dev.scenewire.internal.state.Operation;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.List;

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
        long id = 0;
        long mask = 0;
        for (long head = in.readVarint(); head != 0; head = in.readVarint()) {
            id += Input.unzigzag(head >>> 1);
            if ((head & 1) == 0) {
                mask = in.readVarint();
            }
            Replica replica = HostReader.present(directory.replica(id), "behaviour");
            if ((mask & replica.slow) == 0) {
                arrivals.readPlain(replica, mask, in);
            } else {
                readEach(replica, mask);
            }
        }
    }

    private void readEach(Replica replica, long mask) {
        if ((mask & ~replica.page.all) != 0) {
            throw Violation.malformed("a mask names a field that " + replica.object + " does not have");
        }
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            // What this peer may write is its own write coming back, and by now it may have made a later one.
            read(replica, field, (replica.locked & field.bit) != 0);
        }
    }

    void readReset() {
        Replica replica = HostReader.present(directory.replica(in.readId()), "behaviour");
        SyncedField field = replica.page.readField(in);
        if (!field.fromOwner) {
            throw Violation.malformed("the host corrected " + field.name + ", which no owner writes");
        }
        replica.setEpoch(field, in.readVarint());
        read(replica, field, true);
    }

    private void read(Replica replica, SyncedField field, boolean keep) {
        if (field.primitive != null) {
            long bits = field.primitive.readBits(in);
            if (keep) {
                arrivals.storeBits(replica, field, bits);
            }
        } else if (field.collection != null) {
            List<Operation> operations = field.collection.read(in);
            if (keep) {
                arrivals.apply(replica, field, operations, in);
            }
        } else {
            Object value = field.type.read(in);
            if (keep) {
                arrivals.store(replica, field, value);
            }
        }
        client.arrivedWhole(field.name, "holds a null in place of a record");
    }
}
