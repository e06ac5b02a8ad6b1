package dev.scenewire.net;

/**
 * A codec whose type can be {@link Sync#interpolate interpolated}.
 *
 * @param <T> the type that it carries
 */
public interface SmoothCodec<T> extends Codec<T> {
    /**
     * The value part of the way from one to another, both of which it must leave as they are. Neither is null, and no
     * number that {@link #write} finds in them is infinite or NaN.
     *
     * @param share how far, from 0 to 1
     */
    T blend(T from, T to, float share);
}
