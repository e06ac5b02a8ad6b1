package dev.scenewire.internal.wire;

import dev.scenewire.net.Codec;
import dev.scenewire.net.SmoothCodec;
import org.jspecify.annotations.Nullable;

/** A type that a user's codec carries. */
final class CodecType extends SizedType {
    private final Codec<Object> codec;
    private final Output probe = PlainBytes.output();

    CodecType(String name, Codec<Object> codec) {
        super(name, codec::write, in -> Violation.unlessRefused(name, () -> codec.read(in)));
        this.codec = codec;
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
