package dev.scenewire.internal.wire;

import org.jspecify.annotations.Nullable;

/** How values of one Java type travel. Each takes at least a byte. Its text is part of the fingerprint. */
public abstract class ValueType {
    private final String description;

    protected ValueType(String description) {
        this.description = description;
    }

    public abstract void write(Output out, @Nullable Object value);

    public abstract @Nullable Object read(Input in);

    @Override
    public final String toString() {
        return description;
    }
}
