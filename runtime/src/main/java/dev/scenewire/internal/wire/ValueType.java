package dev.scenewire.internal.wire;

import org.jspecify.annotations.Nullable;

/** How values of one Java type travel. Each takes at least a byte. Its text is part of the fingerprint. */
public abstract class ValueType {
    private final String description;

    private final boolean exact;

    protected ValueType(String description) {
        this(description, true);
    }

    ValueType(String description, boolean exact) {
        this.description = description;
        this.exact = exact;
    }

    /** Whether what is read always equals what was written. */
    final boolean isExact() {
        return exact;
    }

    public abstract void write(Output out, @Nullable Object value);

    public abstract @Nullable Object read(Input in);

    @Override
    public final String toString() {
        return description;
    }
}
