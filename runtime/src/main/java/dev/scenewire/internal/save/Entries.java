package dev.scenewire.internal.save;

import dev.scenewire.internal.memory.Value;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One world's persistent values in their saved form. For one thread at a time. */
interface Entries {
    /** What is at hand, without waiting or reading the disk. */
    @Nullable
    Value peek(String name);

    @Nullable
    Value read(String name);

    /** Returns whether the value changed. The check is given the value so far, and throws to refuse the write. */
    boolean write(String name, Edit edit, Consumer<@Nullable Value> check);

    /** Returns whether the value changed. */
    boolean update(String name, Function<@Nullable Value, Value> function);
}
