package dev.scenewire.internal.wire;

import dev.scenewire.net.Codec;
import dev.scenewire.net.SmoothCodec;
import org.jspecify.annotations.Nullable;

/** A type that a user's codec carries. A value starts with one more than its length in bytes, or with 0 for null. */
final class CodecType extends ValueType {
    private final Codec<Object> codec;
    private final Output probe = PlainBytes.output();

    CodecType(String name, Codec<Object> codec) {
        super(name);
        this.codec = codec;
    }

    @Override
    public void write(Output out, @Nullable Object value) {
        if (value == null) {
            out.writeVarint(0);
        } else {
            int start = out.size();
            codec.write(out, value);
            out.insertVarint(start, out.size() - start + 1L);
        }
    }

    @Override
    public @Nullable Object read(Input in) {
        long code = in.readVarint();
        if (code == 0) {
            return null;
        }
        int outer = in.enter(code - 1);
        Object value = Violation.unlessRefused(this, () -> codec.read(in));
        if (in.remaining() > 0) {
            throw Violation.malformed("reading " + this + " left " + in.remaining() + " of its bytes over");
        }
        in.leave(outer);
        return value;
    }

    /** Only the codec knows where the numbers are, so they are watched as it writes them. */
    @Override
    public boolean isFinite(@Nullable Object value) {
        if (value == null) {
            return true;
        }
        int before = probe.nonFiniteNumbers();
        try {
            codec.write(probe.clear(), value);
        } catch (RuntimeException | AssertionError | StackOverflowError refusal) {
            return false;
        }
        return probe.nonFiniteNumbers() == before;
    }

    @Override
    public Object blend(Object from, Object to, double share) {
        return codec instanceof SmoothCodec<Object> smooth ? smooth.blend(from, to, (float) share) : from;
    }
}
