package dev.scenewire.internal.wire;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes snapshots of values, and compares values with them. Comparing allocates nothing. */
public final class ValueSnapshots implements References {
    private final Output bytes = new Output(this);
    /** Emptied after each use, so that it keeps no destroyed object alive. */
    private final List<@Nullable Object> references = new ArrayList<>();

    /** Where to write the value that {@link #matches} and {@link #keep} are then about. */
    public Output begin() {
        references.clear();
        return bytes.clear();
    }

    /** Forgets the value if it matches. If not, it stays for {@link #keep}. */
    public boolean matches(ValueSnapshot snapshot) {
        boolean same = bytes.holds(snapshot.bytes) && snapshot.refersTo(references);
        if (same) {
            references.clear();
        }
        return same;
    }

    /** Overwrites and returns {@code spare} if that has the right size. */
    public ValueSnapshot keep(@Nullable ValueSnapshot spare) {
        List<@Nullable Object> kept = references.isEmpty() ? List.of() : new ArrayList<>(references);
        references.clear();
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
        boolean same = matches(snapshot);
        references.clear();
        return same;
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
