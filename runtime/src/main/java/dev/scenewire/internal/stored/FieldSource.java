package dev.scenewire.internal.stored;

import org.jspecify.annotations.Nullable;

/**
 * Where woven code gets new values for a behaviour's saved fields. It asks for each in order and passes what the field
 * holds, which it gets back if there is nothing new. A final field's result is ignored.
 */
public interface FieldSource {
    /** For a primitive, as bits. */
    long nextBits(long present);

    @Nullable
    Object nextValue(@Nullable Object present);
}
