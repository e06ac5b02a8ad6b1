package dev.scenewire.internal.wire;

import java.util.function.Consumer;
import java.util.function.Predicate;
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

    /** Whether a value can hold an object, a behaviour or a player. */
    public boolean refers() {
        return false;
    }

    /**
     * The value as a peer gets it that lacks these objects and players: with null in their place, or null itself if a record
     * refuses that. It is the same instance where it has none of them.
     */
    public @Nullable Object without(@Nullable Object value, Predicate<Object> lacking) {
        return value;
    }

    /** Undoes {@link #without} in an edited record: each null that lies where {@code former} has a hidden object gets it. */
    public @Nullable Object withHidden(@Nullable Object edited, @Nullable Object former, Predicate<Object> hidden) {
        return edited;
    }

    public final void forEachReference(@Nullable Object value, Consumer<Object> visitor) {
        without(value, target -> {
            visitor.accept(target);
            return false;
        });
    }

    @SuppressWarnings("ReferenceEquality")
    public final boolean refersToAny(@Nullable Object value, Predicate<Object> wanted) {
        return without(value, wanted) != value;
    }

    /** Whether every number in a value that {@link #blend} would move is finite. */
    public boolean isFinite(@Nullable Object value) {
        return true;
    }

    /** The value this share of the way between two finite ones. What cannot move stays as it was. */
    public Object blend(Object from, Object to, double share) {
        return from;
    }

    @Override
    public final String toString() {
        return description;
    }
}
