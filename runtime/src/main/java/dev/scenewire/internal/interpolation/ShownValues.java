package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import org.jspecify.annotations.Nullable;

/** Blends, copies and stores the values that interpolation shows, any of which may run game code. */
public final class ShownValues {
    final boolean onHost;

    private final ReceivedValues received;
    private final ChangeDetector detector;
    private final CallbackFailures failures;

    public ShownValues(boolean onHost, ReceivedValues received, ChangeDetector detector, CallbackFailures failures) {
        this.onHost = onHost;
        this.received = received;
        this.detector = detector;
        this.failures = failures;
    }

    /** On the host a value is only lent to its field, so no hook or audit hears of it. */
    void showBits(Replica replica, SyncedField field, long bits) {
        if (onHost) {
            field.store(replica.behaviour, bits, null);
        } else {
            received.storeBits(replica, field, bits);
        }
    }

    /** {@code value} must not be in a sample, if it can change in place. */
    @SuppressWarnings("ReferenceEquality")
    void show(Replica replica, SyncedField field, @Nullable Object value) {
        if (onHost) {
            field.store(replica.behaviour, 0, value);
        } else if (value != field.get(replica.behaviour)) {
            received.store(replica, field, value);
        }
    }

    /** Shows a value between two samples. Returns false if the blend failed, and the first is shown instead. */
    @SuppressWarnings("ReferenceEquality") // A value that has not changed is the same instance in each sample.
    boolean showBlend(Replica replica, SyncedField field, @Nullable Object start, @Nullable Object end, double share) {
        Object blended = start;
        boolean done = true;
        try {
            blended = start == null || end == null || start == end ? start : field.type.blend(start, end, share);
        } catch (RuntimeException | AssertionError failure) {
            done = false;
            failures.report(replica.behaviour, "Interpolating " + field.name, failure);
        }
        show(replica, field, blended == start || blended == end ? detach(replica, field, blended) : blended);
        return done;
    }

    @Nullable
    Object detach(Replica replica, SyncedField field, @Nullable Object value) {
        return detector.detach(replica, field, value);
    }

    boolean same(SyncedField field, @Nullable Object one, @Nullable Object other) {
        return received.same(field, one, other);
    }
}
