package dev.scenewire;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An event that a behaviour emits by name. It knows that behaviour's others, so the behaviour holds just one. */
final class NamedEvent extends Listeners<Runnable> {
    private final String name;
    private final Map<String, NamedEvent> siblings;
    private Runnable[] callbacks = {};

    private NamedEvent(String name, Map<String, NamedEvent> siblings) {
        this.name = name;
        this.siblings = siblings;
    }

    /** The event of this name, made if need be, of the behaviour that has {@code sibling}, or has none yet. */
    static NamedEvent beside(@Nullable NamedEvent sibling, String name) {
        Map<String, NamedEvent> all = sibling == null ? new HashMap<>() : sibling.siblings;
        return all.computeIfAbsent(Objects.requireNonNull(name, "event"), unused -> new NamedEvent(name, all));
    }

    @SuppressWarnings("ReferenceEquality") // Names are nearly always constants, so a repeat skips the map.
    boolean isKnownAs(String constant) {
        return constant == name;
    }

    @Nullable
    NamedEvent sibling(String wanted) {
        return siblings.get(wanted);
    }

    void emit() {
        Runnable[] current = callbacks;
        for (int i = 0, count = size(); i < count; i++) {
            current[i].run();
        }
    }

    @Override
    Runnable[] callbacks() {
        return callbacks;
    }

    @Override
    void replaceCallbacks(Runnable[] replacement) {
        callbacks = replacement;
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
