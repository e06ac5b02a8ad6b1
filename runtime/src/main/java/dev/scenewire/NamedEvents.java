package dev.scenewire;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The events that one behaviour emits by name. */
final class NamedEvents {
    private final Map<String, Runnables> byName = new HashMap<>();
    private @Nullable String lastName;
    private @Nullable Runnables last;

    void subscribe(@Nullable Behaviour listener, String event, Runnable callback) {
        Objects.requireNonNull(event, "event");
        byName.computeIfAbsent(event, name -> new Runnables()).add(listener, callback);
        lastName = null;
        last = null;
    }

    @SuppressWarnings("ReferenceEquality") // Names are nearly always constants, so a repeat skips the map.
    void emit(String event) {
        if (event != lastName) {
            last = byName.get(event);
            lastName = event;
        }
        Runnables listeners = last;
        if (listeners == null) {
            return;
        }
        @Nullable Runnable[] callbacks = listeners.callbacks();
        int count = listeners.size();
        for (int i = 0; i < count; i++) {
            Runnable callback = callbacks[i];
            if (callback != null) {
                callback.run();
            }
        }
    }

    private static final class Runnables extends Listeners<Runnable> {
        Runnables() {
            super(new Runnable[0]);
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
}
