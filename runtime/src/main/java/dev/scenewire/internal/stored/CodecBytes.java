package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.ExactText;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Codec;
import dev.scenewire.net.WireReader;
import org.jspecify.annotations.Nullable;

/** A value that a game's codec wrote, under the codec's name. It is what a migration sees of such a value. */
public final class CodecBytes {
    final String codecName;

    private final byte[] bytes;

    private CodecBytes(String codecName, byte[] bytes) {
        this.codecName = codecName;
        this.bytes = bytes;
    }

    static @Nullable CodecBytes read(String codecName, Input in) {
        long code = in.readUpTo(in.remaining(), "the length of a codec's value");
        if (code == 0) {
            return null;
        }
        int outer = in.enter(code - 1);
        byte[] bytes = new byte[in.remaining()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = in.readByte();
        }
        in.leave(outer);
        return new CodecBytes(codecName, bytes);
    }

    /** Throws a {@link Violation} if the codec refuses the bytes, or leaves some over. */
    public <T extends @Nullable Object> T decode(Codec<T> codec) {
        Input in = PlainBytes.input(bytes);
        T value = Violation.unlessRefused("match for " + codecName, () -> codec.read(new Reader(in)));
        in.expectEnd();
        return value;
    }

    @Override
    public String toString() {
        return "a value by " + codecName;
    }

    /** It reads as the wire does, but for strings. */
    private record Reader(Input in) implements WireReader {
        @Override
        public boolean readBoolean() {
            return in.readBoolean();
        }

        @Override
        public byte readByte() {
            return in.readByte();
        }

        @Override
        public int readInt() {
            return in.readInt();
        }

        @Override
        public long readLong() {
            return in.readLong();
        }

        @Override
        public float readFloat() {
            return in.readFloat();
        }

        @Override
        public double readDouble() {
            return in.readDouble();
        }

        @Override
        public String readString() {
            return ExactText.read(in);
        }

        @Override
        public byte[] readBytes() {
            return in.readBytes();
        }

        @Override
        public int readCount() {
            return in.readCount();
        }
    }
}
