package dev.scenewire.internal.wire;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The wire's forms outside any session, where there are no objects or players to refer to. */
public final class PlainBytes implements References {
    private PlainBytes() {}

    public static Output output() {
        return new Output(new PlainBytes());
    }

    public static Input input(byte[] bytes) {
        return new Input(new PlainBytes()).open(ByteBuffer.wrap(bytes));
    }

    @Override
    public void write(Output out, @Nullable Object target) {
        throw new IllegalStateException("There are no references outside a session");
    }

    @Override
    public @Nullable Object read(Input in, Class<?> type) {
        throw new IllegalStateException("There are no references outside a session");
    }
}
