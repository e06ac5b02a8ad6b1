package dev.scenewire;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of one event, in subscription order. A destroyed listener clears its own entries, so an emit is a bare
 * loop over an array and never looks at a listener.
 */
abstract class Listeners<C> {
    private @Nullable C[] callbacks;
    private @Nullable Subscription[] subscriptions = new Subscription[0];
    private int size;
    private int cancelled;

    Listeners(C[] empty) {
        callbacks = empty;
    }

    /** Wraps a callback so that it asks {@link #hears} first. */
    abstract C guarded(@Nullable Behaviour listener, C callback);

    static boolean hears(@Nullable Behaviour listener) {
        return !Objects.requireNonNull(listener, "an event was subscribed to with a null listener")
                .isDestroyed();
    }

    /** Holds null where a listener has gone. Positions in a returned array never shift. */
    final @Nullable C[] callbacks() {
        return callbacks;
    }

    final int size() {
        return size;
    }

    final void add(@Nullable Behaviour listener, C callback) {
        if (listener == null) {
            append(guarded(null, callback));
        } else if (!listener.isDestroyed()) {
            int index = append(Objects.requireNonNull(callback, "callback"));
            Subscription subscription = new Subscription(this, listener, index);
            subscriptions[index] = subscription;
            listener.subscriptions().add(subscription);
        }
    }

    final void cancel(int index) {
        callbacks[index] = null;
        subscriptions[index] = null;
        cancelled++;
        if (cancelled > size / 2) {
            repack();
        }
    }

    private int append(C callback) {
        if (size == callbacks.length) {
            repack();
        }
        callbacks[size] = callback;
        return size++;
    }

    /** Moves the live entries to arrays of twice their number. */
    private void repack() {
        @Nullable C[] oldCallbacks = callbacks;
        @Nullable Subscription[] oldSubscriptions = subscriptions;
        int oldSize = size;
        int capacity = Math.max(2, 2 * (size - cancelled));
        callbacks = Arrays.copyOf(oldCallbacks, capacity);
        Arrays.fill(callbacks, null);
        subscriptions = new Subscription[capacity];
        size = 0;
        cancelled = 0;
        for (int i = 0; i < oldSize; i++) {
            C callback = oldCallbacks[i];
            if (callback == null) {
                continue;
            }
            Subscription subscription = oldSubscriptions[i];
            if (subscription != null) {
                subscription.moveTo(size);
                // An emit may still be walking the old array, which later cancellations will not reach.
                oldCallbacks[i] = guarded(subscription.listener(), callback);
            }
            callbacks[size] = callback;
            subscriptions[size++] = subscription;
        }
    }
}
