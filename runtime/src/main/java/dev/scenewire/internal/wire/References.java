package dev.scenewire.internal.wire;

import org.jspecify.annotations.Nullable;

/** Gives objects, behaviours and players their ids on the wire, and finds them again. */
public interface References {
    void write(Output out, @Nullable Object target);

    @Nullable
    Object read(Input in, Class<?> type);
}
