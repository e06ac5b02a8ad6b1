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
public final class Event<T extends @Nullable Object> extends Listeners<Consumer<? super T>> {
    @SuppressWarnings("unchecked") // Only callbacks of T are ever stored.
    private Consumer<? super T>[] callbacks = (Consumer<? super T>[]) new Consumer<?>[0];

    /** Calls {@code callback} on each later {@link #emit}, until {@code listener} is destroyed. */
    public void subscribe(Behaviour listener, Consumer<? super T> callback) {
        add(listener, callback);
    }

    /** Runs the callbacks in subscription order, allocating nothing. An exception from one reaches the caller. */
    public void emit(T payload) {
        Consumer<? super T>[] current = callbacks;
        for (int i = 0, count = size(); i < count; i++) {
            current[i].accept(payload);
        }
    }

    @Override
    Consumer<? super T>[] callbacks() {
        return callbacks;
    }

    @Override
    void replaceCallbacks(Consumer<? super T>[] replacement) {
        callbacks = replacement;
    }

    @Override
    Consumer<? super T> silent() {
        return payload -> {};
    }

    @Override
    Consumer<? super T> guarded(@Nullable Behaviour listener, Consumer<? super T> callback) {
        return payload -> {
            if (hears(listener)) {
                callback.accept(payload);
            }
        };
    }
}
