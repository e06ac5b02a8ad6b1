package dev.scenewire.internal.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value as it was at one moment, which later changes in place do not reach: its bytes, with the objects and players that
 * it referred to kept beside them. A {@link ValueSnapshots} takes one.
 */
public final class ValueSnapshot implements Comparable<ValueSnapshot> {
    final byte[] bytes;
    List<@Nullable Object> references;

    ValueSnapshot(byte[] bytes, List<@Nullable Object> references) {
        this.bytes = bytes;
        this.references = references;
    }

    public List<@Nullable Object> references() {
        return references;
    }

    /** A new value that is equal to the one taken. */
    public @Nullable Object restore(ValueType type) {
        Iterator<@Nullable Object> next = references.iterator();
        References kept = new References() {
            @Override
            public void write(Output out, @Nullable Object target) {
                throw new IllegalStateException("A snapshot is only read");
            }

            @Override
            public @Nullable Object read(Input in, Class<?> wanted) {
                in.readByte();
                return next.next();
            }
        };
        return type.read(new Input(kept).open(bytes, 0, bytes.length));
    }

    /** Writes what the type would have written for the value. */
    public void writeTo(Output out, ValueType type) {
        if (references.isEmpty()) {
            out.append(bytes, 0, bytes.length);
        } else {
            type.write(out, restore(type));
        }
    }

    /** A behaviour's own {@code equals} is the game's business, so references compare by identity. */
    @SuppressWarnings("ReferenceEquality")
    boolean refersTo(List<@Nullable Object> others) {
        boolean same = others.size() == references.size();
        for (int i = 0; same && i < others.size(); i++) {
            same = others.get(i) == references.get(i);
        }
        return same;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueSnapshot that && Arrays.equals(bytes, that.bytes) && refersTo(that.references);
    }

    @Override
    public int hashCode() {
        int hash = Arrays.hashCode(bytes);
        for (Object reference : references) {
            hash = 31 * hash + System.identityHashCode(reference);
        }
        return hash;
    }

    /** A peer can choose values whose hashes collide, and a hash map stays fast then only if it can order its keys. */
    @Override
    public int compareTo(ValueSnapshot other) {
        return ByteBuffer.wrap(bytes).compareTo(ByteBuffer.wrap(other.bytes));
    }
}
