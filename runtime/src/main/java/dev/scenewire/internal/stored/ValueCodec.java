package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Codec;
import dev.scenewire.net.WireReader;
import dev.scenewire.net.WireWriter;
import org.jspecify.annotations.Nullable;

/** The codec that the weaver gives a persistent key. Each value is stored with its shape, so its type may change. */
public final class ValueCodec implements Codec<Object> {
    /** Tells these values from those of a codec that the game wrote. The last byte is the version. */
    private static final int MAGIC = 0x53575601;

    private final SavedType type;
    private final byte[] fallback;
    private final MigrationRules rules;

    private ValueCodec(SavedType type, byte[] fallback, MigrationRules rules) {
        this.type = type;
        this.fallback = fallback;
        this.rules = rules;
    }

    /** For woven code. A record's new components come from the key's fallback. */
    public static Codec<Object> of(SavedType type, @Nullable Object fallback) {
        return new ValueCodec(type, encode(type, fallback), MigrationRules.none());
    }

    public ValueCodec with(MigrationRules given) {
        return new ValueCodec(type, fallback, given);
    }

    public Shape shape() {
        return type.shape;
    }

    @Override
    public void write(WireWriter out, Object value) {
        out.writeBytes(encode(type, value));
    }

    @Override
    public Object read(WireReader in) {
        Object value = decode(in.readBytes(), rules);
        if (value == null) {
            throw Violation.malformed("it is null");
        }
        return value;
    }

    private static byte[] encode(SavedType type, @Nullable Object value) {
        SaveOutput values = new SaveOutput();
        type.write(values, value);
        Output out = PlainBytes.output();
        out.writeFixed32(MAGIC);
        type.shape.write(out);
        values.writeTo(out, Output::writeReference);
        return out.toArray();
    }

    private @Nullable Object decode(byte[] bytes, MigrationRules given) {
        Input header = PlainBytes.input(bytes);
        if (header.remaining() < Integer.BYTES || header.readFixed32() != MAGIC) {
            throw Violation.malformed("a Codec of the game's, or a newer version of Scenewire, wrote it");
        }
        Shape saved = Shape.read(header);
        Mismatches mismatches = new Mismatches(given);
        SaveInput in = new SaveInput(bytes, bytes.length, header, ValueCodec::refuseReference, mismatches);
        Object value = type.matches(saved, given)
                ? type.read(in)
                : type.adaptNullable(PlainValues.read(saved, in), readFallback(), mismatches);
        in.expectEnd();
        header.expectEnd();
        String refusal = mismatches.takeRefusal();
        if (!mismatches.isEmpty() || refusal != null) {
            throw Violation.malformed(mismatches.isEmpty() ? String.valueOf(refusal) : "it " + mismatches.describe());
        }
        return value == SavedType.Absent.VALUE ? readFallback() : value;
    }

    private @Nullable Object readFallback() {
        return decode(fallback, MigrationRules.none());
    }

    private static Object refuseReference(Input in) {
        throw Violation.malformed("it holds a reference");
    }
}
