package dev.scenewire;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An event with a payload, kept in a field of its emitter.
 *
 * <pre>{@code
 * public final Event<Coin> collected = new Event<>();
 * }</pre>
 *
 * @param <T> the payload's type
 */
public final class Event<T extends @Nullable Object> {
    private final Listeners<Consumer<? super T>> listeners = new Listeners<>(noCallbacks()) {
        @Override
        Consumer<? super T> guarded(@Nullable Behaviour listener, Consumer<? super T> callback) {
            return payload -> {
                if (hears(listener)) {
                    callback.accept(payload);
                }
            };
        }
    };

    /** Calls {@code callback} on each later {@link #emit}, until {@code listener} is destroyed. */
    public void subscribe(Behaviour listener, Consumer<? super T> callback) {
        listeners.add(listener, callback);
    }

    /** Runs the callbacks in subscription order, allocating nothing. An exception from one reaches the caller. */
    public void emit(T payload) {
        @Nullable Consumer<? super T>[] callbacks = listeners.callbacks();
        int count = listeners.size();
        for (int i = 0; i < count; i++) {
            Consumer<? super T> callback = callbacks[i];
            if (callback != null) {
                callback.accept(payload);
            }
        }
    }

    @SuppressWarnings("unchecked") // Only callbacks of T are ever stored.
    private static <T extends @Nullable Object> Consumer<? super T>[] noCallbacks() {
        return (Consumer<? super T>[]) new Consumer<?>[0];
    }
}
