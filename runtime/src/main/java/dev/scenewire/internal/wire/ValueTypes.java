package dev.scenewire.internal.wire;

import dev.scenewire.net.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The types that woven code describes its members with. Names come as text, because a shrinker may rename the classes on one side only.
 */
public final class ValueTypes {
    private ValueTypes() {}

    public static ValueType primitive(char kind, double step) {
        return new PrimitiveType(kind, step);
    }

    public static ValueType boxed(ValueType primitive) {
        return new NullableType("nullable " + primitive, primitive.isExact(), primitive::write, primitive::read) {
            @Override
            public boolean isFinite(@Nullable Object value) {
                return value == null || primitive.isFinite(value);
            }

            @Override
            public Object blend(Object from, Object to, double share) {
                return primitive.blend(from, to, share);
            }
        };
    }

    public static ValueType string() {
        return new ValueType("String") {
            @Override
            public void write(Output out, @Nullable Object value) {
                out.writeNullableString((String) value);
            }

            @Override
            public @Nullable Object read(Input in) {
                return in.readNullableString();
            }
        };
    }

    public static ValueType bytes() {
        return new NullableType("byte[]", true, (out, bytes) -> out.writeBytes((byte[]) bytes), Input::readBytes);
    }

    public static ValueType enumeration(String name, Enum<?>[] constants) {
        // No stream, as the first one would add milliseconds to a game's start.
        List<String> names = new ArrayList<>();
        for (Enum<?> constant : constants) {
            names.add(constant.name());
        }
        return new ValueType(name + names) {
            @Override
            public void write(Output out, @Nullable Object value) {
                out.writeConstant((Enum<?>) value);
            }

            @Override
            public @Nullable Object read(Input in) {
                int code = in.readIndex(constants.length + 1, "the code of an enum constant");
                return code == 0 ? null : constants[code - 1];
            }
        };
    }

    public static ValueType reference(String name, Class<?> type) {
        return new ValueType(name, false) {
            @Override
            public void write(Output out, @Nullable Object value) {
                out.writeReference(value);
            }

            @Override
            public @Nullable Object read(Input in) {
                return in.readReference(type);
            }

            @Override
            public boolean refers() {
                return true;
            }

            @Override
            public @Nullable Object without(@Nullable Object value, Predicate<Object> lacking) {
                return value == null || lacking.test(value) ? null : value;
            }
        };
    }

    /** {@code name} holds the components' names, so that swapping two of one type changes the fingerprint. */
    public static ValueType record(
            String name,
            ValueType[] parts,
            Function<Object, @Nullable Object[]> split,
            Function<@Nullable Object[], Object> join) {
        return new RecordType(name, parts, split, join);
    }

    public static ValueType codec(String name, Codec<Object> codec) {
        return new CodecType(name, codec);
    }

    /** A plain list, as a call's argument. */
    public static ValueType list(ValueType item) {
        return new NullableType(
                "List<" + item + ">",
                item.isExact(),
                (out, value) -> {
                    List<?> items = (List<?>) value;
                    out.writeItemCount(items.size());
                    items.forEach(each -> item.write(out, each));
                },
                in -> {
                    // It grows as items arrive: nested lists could each claim all the bytes that are left.
                    List<@Nullable Object> items = new ArrayList<>();
                    for (int left = in.checkSize(in.readCount()); left > 0; left--) {
                        items.add(item.read(in));
                    }
                    return items;
                });
    }

    static void writeAll(Output out, ValueType[] types, @Nullable Object[] values) {
        for (int i = 0; i < types.length; i++) {
            types[i].write(out, values[i]);
        }
    }

    static @Nullable Object[] readAll(Input in, ValueType[] types) {
        @Nullable Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            values[i] = types[i].read(in);
        }
        return values;
    }
}
