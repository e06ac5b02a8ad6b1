package dev.scenewire.internal.stored;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How the values of one of today's Java types are saved, and how those of earlier versions become one. */
public abstract class SavedType {
    /** Stands for a saved value that has no place. A field then keeps what it has, and a collection loses the item. */
    enum Absent {
        VALUE
    }

    final Shape shape;

    /** Whether a value can hold an object, a behaviour or a player. */
    final boolean refers;

    SavedType(Shape shape) {
        this.shape = shape;
        refers = shape.contains(part -> part.kind() == Shape.Kind.REFERENCE);
    }

    abstract void write(SaveOutput out, @Nullable Object value);

    /** Reads a value of this very shape. One that is {@linkplain Mismatches#refuse refused} is still read to its end. */
    abstract @Nullable Object read(SaveInput in);

    /**
     * Makes a value of this type from a plain value or from one that a migration made, or refuses it.
     *
     * @param present what is there now, from which a record takes its new components
     */
    abstract Object adapt(Object plain, @Nullable Object present, Mismatches mismatches);

    /** Like {@link #adapt}, for a value that may be null. */
    @Nullable
    Object adaptNullable(@Nullable Object plain, @Nullable Object present, Mismatches mismatches) {
        return plain == null ? null : adapt(plain, present, mismatches);
    }

    /** The value with null for each reference that has gone. It is the same instance where it has none. */
    @Nullable
    Object without(@Nullable Object value, Predicate<Object> gone) {
        return value;
    }

    /** What a new record component starts as where there is no record to take it from. */
    @Nullable
    Object zero() {
        return null;
    }

    /** Whether values that were saved with a shape can be read directly. */
    final boolean matches(Shape saved, MigrationRules rules) {
        return shape.equals(saved)
                && !shape.contains(part -> part.kind() == Shape.Kind.RECORD && rules.converts(part.name()));
    }

    final Object refuse(@Nullable Object plain, Mismatches mismatches) {
        return mismatches.refuse("the save has " + PlainValues.describe(plain) + ", and the game has " + shape);
    }
}
