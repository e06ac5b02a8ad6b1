package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import java.util.List;

/** Reads the host's state of what this client predicts, and keeps the newest until it is compared. */
final class ConfirmedState {
    private final Membership membership;
    private final StepClock clock;
    private final ReceivedValues received;
    private long step;
    private long processed;
    private boolean fresh;

    /** The timestamp of the last change that was passed over because its field is predicted, until a state covers it. */
    private long awaited;

    ConfirmedState(Membership membership, StepClock clock, ReceivedValues received) {
        this.membership = membership;
        this.clock = clock;
        this.received = received;
    }

    /** The newest step whose state has arrived. */
    long step() {
        return step;
    }

    /** The step up to which the host has run all of this client's inputs. */
    long processed() {
        return processed;
    }

    /** Returns whether a state has arrived since the last call. */
    boolean take() {
        boolean taken = fresh;
        fresh = false;
        return taken;
    }

    void await(long timestamp) {
        awaited = Math.max(awaited, timestamp);
    }

    boolean isUpToDate() {
        return !fresh && awaited == 0;
    }

    /** For a new set, whose members the last state was not for. */
    void discard() {
        fresh = false;
    }

    /** Reads a {@code PREDICTED} record. */
    void read(Input in, Connection connection) {
        int outer = in.enter(in.readVarint());
        long version = in.readId();
        long hostStep = in.readId();
        if (version == 0 || version != membership.version() || hostStep < step) {
            in.skipRest();
        } else {
            fresh = false;
            processed = hostStep - in.readUpTo(hostStep, "the number of steps that lack their input");
            clock.echoed(hostStep + in.readLong(), hostStep - in.readUpTo(hostStep, "the age of an echo"));
            List<Membership.Listed> listed = membership.listed();
            for (int i = 0; i < listed.size(); i++) {
                readMember(in, listed.get(i).predicted(), listed.get(i).role() == PredictorRole.OWNER, hostStep);
            }
            step = hostStep;
            fresh = true;
            awaited = connection.isInDatagram() && connection.timestamp() < awaited ? awaited : 0;
        }
        in.leave(outer);
    }

    private void readMember(Input in, Predicted predicted, boolean owned, long hostStep) {
        if (predicted.simulated.blends) {
            predicted.confirmedTeleports = in.readByte();
        }
        readFields(in, predicted.confirmed, owned);
        if (!owned) {
            readFields(in, predicted.lastKnownInputs, false);
            predicted.simulated.startingInputs.clearPulses(predicted.lastKnownInputs, 0);
        } else if (predicted.ownInputs != null) {
            predicted.ownInputs.acknowledge(hostStep + in.readLong());
        }
    }

    private void readFields(Input in, Frames into, boolean owned) {
        SyncedField[] fields = into.group.fields;
        for (int i = 0; i < fields.length; i++) {
            if (owned || !fields[i].ownerOnly) {
                into.read(0, i, in);
                received.arrivedWhole(in, fields[i].name, "holds a null in place of a record");
            }
        }
    }
}
