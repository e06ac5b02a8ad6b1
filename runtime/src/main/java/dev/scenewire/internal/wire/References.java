package dev.scenewire.internal.wire;

import dev.scenewire.Behaviour;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives objects, behaviours and players their ids on the wire, and finds them again. */
public interface References {
    /** The object or player that a reference points to. A behaviour counts as its object. */
    static Object targetOf(Object reference) {
        return reference instanceof Behaviour behaviour
                ? Objects.requireNonNullElse(behaviour.object(), reference)
                : reference;
    }

    void write(Output out, @Nullable Object target);

    @Nullable
    Object read(Input in, Class<?> type);
}
