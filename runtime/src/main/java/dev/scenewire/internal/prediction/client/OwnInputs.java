package dev.scenewire.internal.prediction.client;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.prediction.InputCodec;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.StartingInputs;
import dev.scenewire.internal.wire.Output;
import java.util.function.Predicate;

/** What this client gave one behaviour as input in each recent step, for replays and for the host. */
final class OwnInputs {

    private static final long NONE = Long.MAX_VALUE;

    final Frames frames;

    private final Behaviour behaviour;
    private final StartingInputs starting;
    private final InputCodec codec;
    private final Predicate<Object> unknownToHost;
    private final int views;
    private final int window;
    private final boolean[] pulses;
    private final Frames scratch;
    private long sampled;

    /** The host has every pulse up to this step. */
    private long acknowledged;

    // The newest step of the last packet, and of each of the two before it.
    private long sent;
    private long sentBefore;
    private long sentEarlier;

    /** It keeps {@code window} steps. Those before its first sample have the starting values. */
    OwnInputs(Simulated simulated, int window, int views, Predicate<Object> unknownToHost) {
        this.unknownToHost = unknownToHost;
        behaviour = simulated.behaviour;
        starting = simulated.startingInputs;
        this.views = views;
        this.window = window;
        codec = new InputCodec(starting.frame, views);
        frames = starting.frame.like(window + 1, views);
        pulses = new boolean[frames.capacity()];
        scratch = starting.frame.like(1, 0);
        for (int i = 0; i < frames.capacity(); i++) {
            frames.copy(i, starting.frame, 0);
        }
    }

    /** Takes the fields as they are for a new step, rounded as the host will have them. */
    void sample(long step, ViewSampler view) {
        repeatUpTo(step);
        round(frames, step);
        for (int i = 0; i < views; i++) {
            frames.setBits(step, frames.group.primitives + i, view.ofInput(i));
        }
        pulses[frames.slotOf(step)] = starting.hasPulse(frames, step);
        starting.spendPulses();
    }

    /** Gives the steps that a jump passes the last input, without its pulses. The host does the same. */
    void repeatUpTo(long step) {
        long last = sampled;
        for (long next = Math.max(sampled, step - frames.capacity()) + 1; next <= step; last = next++) {
            frames.copy(next, frames, last);
            starting.clearPulses(frames, next);
            pulses[frames.slotOf(next)] = false;
        }
        sampled = Math.max(sampled, step);
    }

    void acknowledge(long step) {
        acknowledged = Math.max(acknowledged, step);
    }

    /** For a new connection, which has carried nothing yet. */
    void resend() {
        sent = acknowledged;
        sentBefore = acknowledged;
        sentEarlier = acknowledged;
    }

    /** The last step that may be sampled without forgetting a pulse that the host may lack. */
    long lastSafeStep() {
        for (long step = oldestUnacknowledged(); step <= sampled; step++) {
            if (pulses[frames.slotOf(step)]) {
                return step - 1 + window;
            }
        }
        return NONE;
    }

    /** Writes the entries of a record, so that each input goes in 1, 2 or 3 packets. Returns whether there are any. */
    boolean write(Output out, int copies) {
        int start = out.size();
        writeAfter(out, copies == 1 ? sent : copies == 2 ? sentBefore : sentEarlier, copies > 1);
        sentEarlier = sentBefore;
        sentBefore = sent;
        sent = sampled;
        return out.size() > start;
    }

    /** Whether the fields and each input after this step are the same, and no pulse. */
    boolean isSteadySince(long step) {
        round(scratch, 0);
        boolean steady = !starting.hasPulse(scratch, 0);
        for (long at = Math.min(Math.max(step, sampled - window), sampled); at <= sampled; at++) {
            steady &= frames.alike(at, scratch, 0);
        }
        return steady;
    }

    private void writeAfter(Output out, long last, boolean withPulses) {
        codec.begin();
        for (long step = oldestUnacknowledged(); step <= sampled; step++) {
            if (step > last || (withPulses && pulses[frames.slotOf(step)])) {
                codec.write(out, frames, step);
            }
        }
    }

    private long oldestUnacknowledged() {
        return Math.max(acknowledged, sampled - window) + 1;
    }

    private void round(Frames to, long frame) {
        to.setAside(frame, behaviour);
        for (int i = 0; i < to.group.fields.length; i++) {
            SyncedField field = to.group.fields[i];
            boolean finite;
            if (field.primitive == null) {
                to.setValue(
                        frame, i, to.values.asReceived(field, field.type.without(to.value(frame, i), unknownToHost)));
                finite = field.type.isFinite(to.value(frame, i));
            } else {
                long code = field.primitive.toCode(to.bits(frame, i));
                to.setBits(frame, i, field.primitive.fromCode(code));
                finite = field.primitive.isCodeOfFinite(code);
            }
            if (!finite) {
                to.copyField(frame, i, starting.frame, 0);
            }
        }
    }
}
