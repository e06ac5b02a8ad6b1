package dev.scenewire;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** One listener's entry in one event. Weak, so that a long-lived listener does not keep every emitter it ever heard. */
final class Subscription extends WeakReference<Listeners<?>> {
    private final @Nullable Behaviour listener;
    private int index;

    Subscription(Listeners<?> event, @Nullable Behaviour listener, int index) {
        super(event);
        this.listener = listener;
        this.index = index;
    }

    @Nullable
    Behaviour listener() {
        return listener;
    }

    void moveTo(int index) {
        this.index = index;
    }

    void guard() {
        Listeners<?> event = get();
        if (event != null) {
            event.guard(index, listener);
        }
    }

    void cancel() {
        Listeners<?> event = get();
        if (event != null) {
            event.cancel(index);
        }
    }
}
