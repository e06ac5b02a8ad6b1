package dev.scenewire.internal.stored;

import dev.scenewire.net.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The types that woven code describes its saved fields with. Names come as text, as a shrinker may rename classes. */
public final class SavedTypes {
    /** The JVM's letters for the primitives, in the order of their kinds. */
    private static final String PRIMITIVES = "ZBCSIJFD";

    private SavedTypes() {}

    @SuppressWarnings("EnumOrdinal")
    public static SavedType primitive(char letter) {
        return new PrimitiveType(Shape.Kind.values()[PRIMITIVES.indexOf(letter)]);
    }

    public static SavedType boxed(SavedType primitive) {
        return new SavedType(Shape.of(Shape.Kind.BOXED, primitive.shape)) {
            @Override
            void write(SaveOutput out, @Nullable Object value) {
                out.writeBoolean(value != null);
                if (value != null) {
                    primitive.write(out, value);
                }
            }

            @Override
            @Nullable
            Object read(SaveInput in) {
                return in.values.readBoolean() ? primitive.read(in) : null;
            }

            @Override
            Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
                return primitive.adapt(plain, present, mismatches);
            }
        };
    }

    public static SavedType string() {
        return new SavedType(Shape.of(Shape.Kind.STRING)) {
            @Override
            void write(SaveOutput out, @Nullable Object value) {
                out.listString(value);
            }

            @Override
            @Nullable
            Object read(SaveInput in) {
                return in.readString();
            }

            @Override
            Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
                return plain instanceof String ? plain : refuse(plain, mismatches);
            }
        };
    }

    /** {@code names} has the enum's name, and then those of each constant that has former ones. */
    public static SavedType enumeration(String names, Enum<?>[] constants) {
        List<Names> all = Names.parseAll(names);
        return new EnumType(all.get(0).present(), constants, all.subList(1, all.size()));
    }

    public static SavedType reference(String name, Class<?> type) {
        return new SavedType(Shape.of(Shape.Kind.REFERENCE)) {
            @Override
            void write(SaveOutput out, @Nullable Object value) {
                out.listReference(value);
            }

            @Override
            @Nullable
            Object read(SaveInput in) {
                return adaptNullable(in.readReference(), null, in.mismatches);
            }

            @Override
            Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
                return type.isInstance(plain)
                        ? plain
                        : mismatches.refuse("the save has " + PlainValues.describe(plain) + ", which is no " + name);
            }

            @Override
            @Nullable
            Object without(@Nullable Object value, Predicate<Object> gone) {
                return value == null || gone.test(value) ? null : value;
            }
        };
    }

    /** {@code names} has the record's name, and then those of each component. */
    public static SavedType record(
            String names,
            SavedType[] parts,
            Function<Object, @Nullable Object[]> split,
            Function<@Nullable Object[], Object> join) {
        List<Names> all = Names.parseAll(names);
        String name = all.get(0).present();
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            Names own = all.get(i + 1);
            members.add(new Member(name, own.present(), own.present(), own.former(), parts[i], 0));
        }
        return new RecordType(name, members, split, join);
    }

    public static SavedType codec(String name, Codec<Object> codec) {
        return new CodecType(name, codec);
    }

    public static SavedType list(SavedType item) {
        return new CollectionType(item, false);
    }

    public static SavedType set(SavedType item) {
        return new CollectionType(item, true);
    }

    public static SavedType map(SavedType keys, SavedType values) {
        return new MapType(keys, values);
    }

    public static SavedType array(SavedType item, Object empty) {
        return new ArrayType(item, empty);
    }
}
