package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a field's validator as its owner's call. It is its own task, as a lambda would be garbage for each write. */
public final class Validator implements Runnable {
    /** What to validate if the field is a primitive, and afterwards the verdict. */
    public long bits;

    /** The same for any other field. */
    public @Nullable Object value;

    private final CallContext context;
    private final CallbackFailures failures;
    private @Nullable Behaviour behaviour;
    private @Nullable SyncedField field;

    public Validator(CallContext context, CallbackFailures failures) {
        this.context = context;
        this.failures = failures;
    }

    /** Returns whether the validator gave a verdict. One that throws has vetoed. */
    public boolean ask(PlayerState owner, Replica replica, SyncedField written) {
        long epoch = replica.epochOf(written);
        behaviour = replica.behaviour;
        field = written;
        try {
            context.within(owner, context.everyone(), this);
            // The validator may have taken the object away.
            return epoch == replica.epochOf(written);
        } catch (Throwable failure) {
            failures.report(replica.behaviour, "The validator of " + written.name, failure);
            return false;
        } finally {
            behaviour = null;
        }
    }

    @Override
    public void run() {
        Behaviour target = Objects.requireNonNull(behaviour);
        SyncedField written = Objects.requireNonNull(field);
        if (written.primitive == null) {
            value = written.validate(target, value);
        } else {
            bits = written.validateBits(target, bits);
        }
    }
}
