package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a save says of a type: enough to read its values without the class.
 *
 * @param name the simple name of an enum, a record or a codec
 * @param names an enum's constants, or a record's components
 * @param parts the types of a box's primitive, a record's components, or a collection's keys and items
 */
public record Shape(Kind kind, String name, List<String> names, List<Shape> parts) {
    /** Far past any game's type, and well within a thread's stack. */
    private static final int DEEPEST = 100;

    /** A kind's position is its code in a save, so new ones go at the end. */
    enum Kind {
        BOOLEAN,
        BYTE,
        CHAR,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        BOXED,
        STRING,
        ENUM,
        RECORD,
        CODEC,
        REFERENCE,
        LIST,
        SET,
        MAP;

        boolean isPrimitive() {
            return compareTo(DOUBLE) <= 0;
        }

        boolean isNamed() {
            return this == ENUM || this == RECORD || this == CODEC;
        }
    }

    static Shape of(Kind kind, Shape... parts) {
        return new Shape(kind, "", List.of(), List.of(parts));
    }

    static Shape read(Input in) {
        return read(in, 0);
    }

    private static Shape read(Input in, int depth) {
        if (depth > DEEPEST) {
            throw Violation.malformed("a type is nested more than " + DEEPEST + " deep");
        }
        Kind[] kinds = Kind.values();
        Kind kind = kinds[in.readIndex(kinds.length, "the code of a type")];
        String name = kind.isNamed() ? Names.read(in) : "";
        Set<String> names = new LinkedHashSet<>();
        for (int left = kind == Kind.ENUM || kind == Kind.RECORD ? in.readCount() : 0; left > 0; left--) {
            if (!names.add(Names.read(in))) {
                throw Violation.malformed(name + " has two members of one name");
            }
        }
        int count = switch (kind) {
            case BOXED, LIST, SET -> 1;
            case MAP -> 2;
            case RECORD -> names.size();
            default -> 0;
        };
        List<Shape> parts = new ArrayList<>();
        while (parts.size() < count) {
            parts.add(read(in, depth + 1));
        }
        return new Shape(kind, name, List.copyOf(names), parts);
    }

    @SuppressWarnings("EnumOrdinal")
    void write(Output out) {
        out.writeVarint(kind.ordinal());
        if (kind.isNamed()) {
            out.writeString(name);
        }
        if (kind == Kind.ENUM || kind == Kind.RECORD) {
            out.writeCount(names.size());
            names.forEach(out::writeString);
        }
        parts.forEach(part -> part.write(out));
    }

    /** Whether this type, or one within it, passes the test. */
    boolean contains(Predicate<Shape> test) {
        return test.test(this) || parts.stream().anyMatch(part -> part.contains(test));
    }

    @Override
    public String toString() {
        return switch (kind) {
            case ENUM, RECORD -> name;
            case CODEC -> "a value by " + name;
            case BOXED -> "nullable " + parts.get(0);
            case STRING -> "String";
            case LIST, SET -> kind.name().toLowerCase(Locale.ROOT) + " of " + parts.get(0);
            case MAP -> "map from " + parts.get(0) + " to " + parts.get(1);
            default -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
