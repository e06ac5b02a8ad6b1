package dev.scenewire.wrap;

import org.jspecify.annotations.Nullable;

/**
 * A write that has not happened yet. It happens only if the callback calls {@link #set}.
 *
 * @param <T> the property's type, boxed
 */
public interface WrappedPropertySet<T extends @Nullable Object> extends WrappedMember {
    /** The value that is to be written. */
    T value();

    /** Hands a value to the next wrapper in; after the last, to the field or the setter's body. */
    void set(T value);

    /**
     * The present value. For a field that is what it stores, past any get wrapper. For a setter it comes from the
     * property's getter, or else from the field of the property's name.
     *
     * @throws UnsupportedOperationException for a setter that has neither
     */
    T get();

    /** The field's name, or the setter's without {@code set}. */
    String propertyName();
}
