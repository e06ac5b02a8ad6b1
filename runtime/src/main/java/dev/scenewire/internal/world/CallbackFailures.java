package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.Output;
import org.jspecify.annotations.Nullable;

/**
 * Catches what game code throws while replication runs it. A failure that the world wants rethrown waits until the
 * network's step is over, so that it cannot leave a message half read or half written.
 */
public final class CallbackFailures {
    private final WorldAccess world;
    private @Nullable Throwable first;

    public CallbackFailures(WorldAccess world) {
        this.world = world;
    }

    /** Returns whether the work was done. */
    public boolean run(@Nullable Behaviour source, String name, Runnable work) {
        try {
            work.run();
            return true;
        } catch (Throwable failure) {
            report(source, name, failure);
            return false;
        }
    }

    /** Writes a value of a field, which may run a codec or a record's accessors, and returns whether that worked. */
    public boolean encode(Output out, Replica replica, SyncedField field, @Nullable Object value) {
        try {
            field.type.write(out, value);
            return true;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            report(replica.behaviour, "Encoding " + field.name, failure);
            return false;
        }
    }

    public void report(@Nullable Behaviour source, String name, Throwable failure) {
        if (!world.survives(source, name, failure) && first == null) {
            first = failure;
        }
    }

    /** Throws the first failure that was held back, a checked one too. */
    @SuppressWarnings("unchecked")
    public <T extends Throwable> void rethrow() throws T {
        Throwable failure = first;
        if (failure != null) {
            first = null;
            throw (T) failure;
        }
    }
}
