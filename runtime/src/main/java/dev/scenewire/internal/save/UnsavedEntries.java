package dev.scenewire.internal.save;

import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values of a world that has no file. */
final class UnsavedEntries implements Entries {
    private final Table values = new Table();

    @Override
    public @Nullable Value peek(String name) {
        return values.get(name);
    }

    @Override
    public @Nullable Value read(String name) {
        return values.get(name);
    }

    @Override
    public boolean write(String name, Edit edit, Consumer<@Nullable Value> check) {
        Value before = values.get(name);
        check.accept(before);
        SaveFormat.requireRoom(values, name, edit.value());
        edit.applyTo(values, name);
        return !Objects.equals(before, values.get(name));
    }

    @Override
    public boolean update(String name, Function<@Nullable Value, Value> function) {
        return write(name, new Edit(function.apply(values.get(name)), false), before -> {});
    }
}
