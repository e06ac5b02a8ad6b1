package dev.scenewire.wrap;

import org.jspecify.annotations.Nullable;

/**
 * A read. The reader gets what the callback returns.
 *
 * @param <T> the property's type, boxed
 */
public interface WrappedPropertyGet<T extends @Nullable Object> extends WrappedMember {
    /** Asks the next wrapper in, anew at each call; after the last, the field or the getter's body. */
    T value();

    /** The field's name, or the getter's without {@code get} or {@code is}. */
    String propertyName();
}
