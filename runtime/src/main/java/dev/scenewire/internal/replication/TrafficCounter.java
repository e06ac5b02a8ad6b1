package dev.scenewire.internal.replication;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts the bytes of each synced field for the test kit. It is off in a game, as it needs a second encoding. */
public final class TrafficCounter {
    private @Nullable Output scratch;

    public void start() {
        scratch = PlainBytes.output();
    }

    /** For fields that a descriptor writes in one go. */
    public void count(FieldPage page, Behaviour behaviour, long mask) {
        for (long left = scratch == null ? 0 : mask & ~page.delegated; left != 0; left &= left - 1) {
            Output out = Objects.requireNonNull(scratch).clear();
            page.first(left).write(out, behaviour);
            page.first(left).countBytes(out.size());
        }
    }
}
