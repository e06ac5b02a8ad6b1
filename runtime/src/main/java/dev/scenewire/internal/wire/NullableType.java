package dev.scenewire.internal.wire;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type whose values start with a byte that says whether there is one. */
class NullableType extends ValueType {
    private final BiConsumer<Output, Object> writer;
    private final Function<Input, @Nullable Object> reader;

    NullableType(
            String description,
            boolean exact,
            BiConsumer<Output, Object> writer,
            Function<Input, @Nullable Object> reader) {
        super(description, exact);
        this.writer = writer;
        this.reader = reader;
    }

    @Override
    public final void write(Output out, @Nullable Object value) {
        out.writeBoolean(value != null);
        if (value != null) {
            writer.accept(out, value);
        }
    }

    @Override
    public final @Nullable Object read(Input in) {
        return in.readBoolean() ? reader.apply(in) : null;
    }
}
