package dev.scenewire;

import org.jspecify.annotations.Nullable;

/** The callbacks of an event that a behaviour emits by name. */
final class NamedEvent extends Listeners<Runnable> {
    private final BehaviourExtras emitter;
    private Runnable[] callbacks = {};

    NamedEvent(BehaviourExtras emitter) {
        this.emitter = emitter;
    }

    @Override
    Runnable[] callbacks() {
        return callbacks;
    }

    @Override
    void replaceCallbacks(Runnable[] replacement) {
        callbacks = replacement;
        emitter.forgetLastEvent();
    }

    @Override
    Runnable silent() {
        return () -> {};
    }

    @Override
    Runnable guarded(@Nullable Behaviour listener, Runnable callback) {
        return () -> {
            if (hears(listener)) {
                callback.run();
            }
        };
    }
}
