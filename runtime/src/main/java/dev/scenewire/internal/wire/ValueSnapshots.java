package dev.scenewire.internal.wire;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes snapshots of values, and compares values with them. Comparing allocates nothing. */
public final class ValueSnapshots implements References {
    private final Output bytes = new Output(this);
    private final List<@Nullable Object> references = new ArrayList<>();

    /** Where to write the value that {@link #matches} and {@link #keep} are then about. */
    public Output begin() {
        references.clear();
        return bytes.clear();
    }

    public boolean matches(ValueSnapshot snapshot) {
        return bytes.holds(snapshot.bytes) && snapshot.refersTo(references);
    }

    /** Overwrites and returns {@code spare} if that has the right size. */
    public ValueSnapshot keep(@Nullable ValueSnapshot spare) {
        List<@Nullable Object> kept = references.isEmpty() ? List.of() : new ArrayList<>(references);
        if (spare == null || spare.bytes.length != bytes.size()) {
            return new ValueSnapshot(bytes.toArray(), kept);
        }
        System.arraycopy(bytes.array(), 0, spare.bytes, 0, bytes.size());
        spare.references = kept;
        return spare;
    }

    public ValueSnapshot take(ValueType type, @Nullable Object value) {
        type.write(begin(), value);
        return keep(null);
    }

    public boolean matches(ValueSnapshot snapshot, ValueType type, @Nullable Object value) {
        type.write(begin(), value);
        return matches(snapshot);
    }

    @Override
    public void write(Output out, @Nullable Object target) {
        references.add(target);
        out.writeByte((byte) 0);
    }

    @Override
    public @Nullable Object read(Input in, Class<?> type) {
        throw new IllegalStateException("A snapshot reads its own references");
    }
}
