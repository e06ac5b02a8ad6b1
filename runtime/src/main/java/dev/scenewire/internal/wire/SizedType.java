package dev.scenewire.internal.wire;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type whose values start with one more than their length in bytes, or with 0 for null. */
class SizedType extends ValueType {
    private final BiConsumer<Output, Object> writer;
    private final Function<Input, @Nullable Object> reader;

    SizedType(String description, BiConsumer<Output, Object> writer, Function<Input, @Nullable Object> reader) {
        super(description);
        this.writer = writer;
        this.reader = reader;
    }

    @Override
    public final void write(Output out, @Nullable Object value) {
        if (value == null) {
            out.writeVarint(0);
        } else {
            int start = out.size();
            writer.accept(out, value);
            out.insertVarint(start, out.size() - start + 1L);
        }
    }

    @Override
    public final @Nullable Object read(Input in) {
        long code = in.readVarint();
        if (code == 0) {
            return null;
        }
        int outer = in.enter(code - 1);
        Object value = reader.apply(in);
        if (in.remaining() > 0) {
            throw Violation.malformed("reading " + this + " left " + in.remaining() + " of its bytes over");
        }
        in.leave(outer);
        return value;
    }
}
