package dev.scenewire;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of one event, in subscription order. A destroyed listener silences its own entries, so an emit is a
 * bare loop over an array and never looks at a listener. Subclasses hold that array, which spares each emit a cast.
 */
abstract class Listeners<C> {
    private @Nullable Subscription[] subscriptions = {};
    private int size;
    private int cancelled;

    /** Positions in a returned array never shift. */
    abstract C[] callbacks();

    abstract void replaceCallbacks(C[] replacement);

    /** A callback that does nothing. */
    abstract C silent();

    /** Wraps a callback so that it asks {@link #hears} first. */
    abstract C guarded(@Nullable Behaviour listener, C callback);

    static boolean hears(@Nullable Behaviour listener) {
        Objects.requireNonNull(listener, "an event was subscribed to with a null listener");
        return !listener.isDestroyed() && !listener.isInReplay();
    }

    final int size() {
        return size;
    }

    final void add(@Nullable Behaviour listener, C callback) {
        if (listener == null) {
            append(guarded(null, callback), null);
        } else if (!listener.isDestroyed()) {
            Objects.requireNonNull(callback, "callback");
            listener.subscriptions()
                    .add(append(listener.mayReplay() ? guarded(listener, callback) : callback, listener));
        }
    }

    /** For a listener that subscribed before it was known to be in a world that replays. */
    final void guard(int index, @Nullable Behaviour listener) {
        callbacks()[index] = guarded(listener, callbacks()[index]);
    }

    final void cancel(int index) {
        callbacks()[index] = silent();
        subscriptions[index] = null;
        cancelled++;
        if (cancelled > size / 2) {
            repack();
        }
    }

    private Subscription append(C callback, @Nullable Behaviour listener) {
        if (size == subscriptions.length) {
            repack();
        }
        Subscription subscription = new Subscription(this, listener, size);
        callbacks()[size] = callback;
        subscriptions[size++] = subscription;
        return subscription;
    }

    /** Moves the live entries to arrays of twice their number. */
    private void repack() {
        C[] oldCallbacks = callbacks();
        @Nullable Subscription[] oldSubscriptions = subscriptions;
        int capacity = Math.max(2, 2 * (size - cancelled));
        C[] callbacks = Arrays.copyOf(oldCallbacks, capacity);
        Arrays.fill(callbacks, silent());
        replaceCallbacks(callbacks);
        subscriptions = new Subscription[capacity];
        size = 0;
        cancelled = 0;
        for (int i = 0; i < oldSubscriptions.length; i++) {
            Subscription subscription = oldSubscriptions[i];
            if (subscription != null) {
                subscription.moveTo(size);
                callbacks[size] = oldCallbacks[i];
                subscriptions[size++] = subscription;
                // An emit may still be walking the old array, which later cancellations will not reach.
                oldCallbacks[i] = guarded(subscription.listener(), oldCallbacks[i]);
            }
        }
    }
}
