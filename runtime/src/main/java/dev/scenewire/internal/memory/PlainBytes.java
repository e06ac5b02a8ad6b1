package dev.scenewire.internal.memory;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The wire's forms outside any session, where there are no objects or players to refer to. */
public final class PlainBytes implements References {
    private PlainBytes() {}

    public static Output output() {
        return new Output(new PlainBytes());
    }

    public static Input input(byte[] bytes) {
        return new Input(new PlainBytes(), Integer.MAX_VALUE).open(ByteBuffer.wrap(bytes));
    }

    @Override
    public void write(Output out, @Nullable Object target) {
        throw new IllegalStateException("Memory holds no references");
    }

    @Override
    public @Nullable Object read(Input in, Class<?> type) {
        throw new IllegalStateException("Memory holds no references");
    }
}
