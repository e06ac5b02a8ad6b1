package dev.scenewire.internal.memory;

import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.stored.ValueCodec;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Codec;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a key says of its name, and how its values become a {@link Value}.
 *
 * @param type the class of the values or, where there is one, of the codec
 */
public record Declaration(
        String name, Tier tier, Class<?> type, @Nullable Codec<?> codec) {
    private static final String UNKNOWN_TO_BUILD = " So does a persistent key of any type that can be saved, if the"
            + " build can see that type: assign the key to a field, or return it, as a MemoryKey<YourType>.";

    public Declaration {
        Objects.requireNonNull(type, "type");
        int length = name.getBytes(StandardCharsets.UTF_8).length;
        if (length < 1 || length > Table.LONGEST_NAME) {
            throw new IllegalArgumentException(
                    "A key's name takes " + length + " bytes; it must take from 1 to " + Table.LONGEST_NAME);
        } else if (name.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new IllegalArgumentException("The key's name '" + name + "' holds half a surrogate pair");
        }
    }

    public boolean agreesWith(Declaration other) {
        return tier == other.tier
                && type == other.type
                && (!(codec instanceof ValueCodec own && other.codec instanceof ValueCodec theirs)
                        || own.shape().equals(theirs.shape()));
    }

    /** The same key, which reads older values by these rules if the weaver gave it its codec. */
    public Declaration with(Supplier<MigrationRules> rules) {
        return codec instanceof ValueCodec woven ? new Declaration(name, tier, type, woven.with(rules.get())) : this;
    }

    public boolean hasKindOf(Value value) {
        return codec == null ? value.kind.type == type : value.kind == Kind.CODEC;
    }

    @SuppressWarnings("unchecked") // The key's type parameter ties the codec to its values.
    public Value encode(Object value) {
        if (codec != null) {
            Output out = PlainBytes.output();
            ((Codec<Object>) codec).write(out, value);
            return new Value(Kind.CODEC, out.toArray());
        }
        Kind kind = Kind.of(type);
        if (kind == Kind.CODEC) {
            throw new IllegalArgumentException("The " + this + " needs a Codec after its fallback. Only primitives,"
                    + " String and byte[] do without." + (tier == Tier.PERSISTENT ? UNKNOWN_TO_BUILD : ""));
        }
        return new Value(kind, value instanceof byte[] bytes ? type.cast(bytes.clone()) : type.cast(value));
    }

    /** A value that its reader is free to change. Throws a {@link Violation} if it is not one of this key's. */
    public Object decode(Value value) {
        if (!hasKindOf(value)) {
            throw Violation.malformed("it is " + value.kind);
        }
        Codec<?> reader = codec;
        if (reader == null) {
            return value.content instanceof byte[] bytes ? bytes.clone() : value.content;
        }
        Input in = PlainBytes.input((byte[]) value.content);
        Object decoded = Violation.unlessRefused(
                "match for its codec", () -> Objects.requireNonNull(reader.read(in), "the codec gave null"));
        in.expectEnd();
        return decoded;
    }

    @Override
    public String toString() {
        Object values = codec instanceof ValueCodec woven ? woven.shape() : type.getTypeName();
        return tier.name().toLowerCase(Locale.ROOT) + " key '" + name + "' (" + values + ")";
    }
}
