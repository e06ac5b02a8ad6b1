package dev.scenewire.wrap;

import org.jspecify.annotations.Nullable;

/**
 * A call. The caller gets what the callback returns.
 *
 * @param <R> the method's result, boxed; {@code Void} where it has none
 */
public interface WrappedMethod<R extends @Nullable Object> extends WrappedMember {
    /**
     * Runs the next wrapper in, or after the last the method's body, with the caller's arguments. Call it never, once,
     * repeatedly or later. What the body throws passes unchanged, checked exceptions too.
     */
    R resume();

    /** The method's name. */
    String methodName();
}
