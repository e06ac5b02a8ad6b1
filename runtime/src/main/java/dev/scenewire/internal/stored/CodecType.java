package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Codec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type that a game's codec carries. Only the codec can read the bytes, so it is the one to keep old ones readable. */
final class CodecType extends SavedType {
    private final Codec<Object> codec;

    CodecType(String name, Codec<Object> codec) {
        super(new Shape(Shape.Kind.CODEC, name, List.of(), List.of()));
        this.codec = codec;
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        if (value == null) {
            out.writeNull();
            return;
        }
        int start = out.values().size();
        codec.write(out, value);
        out.values().insertVarint(start, out.values().size() - start + 1L);
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        CodecBytes bytes = CodecBytes.read(shape.name(), in.values);
        return bytes == null ? null : decode(bytes, in.mismatches);
    }

    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        if (plain instanceof CodecBytes bytes) {
            String same = mismatches.rules.follow(bytes.codecName, name -> name.equals(shape.name()) ? name : null);
            return same == null ? refuse(plain, mismatches) : decode(bytes, mismatches);
        }
        try {
            // Only the codec can tell whether a value is of its type.
            codec.write(new SaveOutput(), plain);
            return plain instanceof PlainValues.Components ? refuse(plain, mismatches) : plain;
        } catch (RuntimeException | AssertionError otherType) {
            return refuse(plain, mismatches);
        }
    }

    private Object decode(CodecBytes bytes, Mismatches mismatches) {
        try {
            return bytes.decode(codec);
        } catch (Violation violation) {
            return mismatches.refuse("its codec cannot read it: " + violation.getMessage());
        }
    }
}
