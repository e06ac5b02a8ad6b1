package dev.scenewire.internal.stored;

import org.jspecify.annotations.Nullable;

/** An array, a collection or a map. In a final field its instance stays, and takes the saved contents. */
abstract class ContainerType extends SavedType {
    ContainerType(Shape shape) {
        super(shape);
    }

    /** Replaces the contents of {@code target} with those of a value that was read. Null empties it. */
    abstract void fill(Object target, @Nullable Object contents);

    /** For a field that can be assigned: an empty container that sorts as this one does, or null if it does not sort. */
    @Nullable
    Object emptySorted(@Nullable Object present) {
        return null;
    }
}
