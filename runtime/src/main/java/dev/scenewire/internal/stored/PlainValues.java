package dev.scenewire.internal.stored;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads values with no help from their classes. A primitive is its box, an enum constant is its name, a record is a map
 * by component, an array is a list, and a codec's value is {@link CodecBytes}. A reference is its restored target.
 */
final class PlainValues {
    /** A record's components by name. */
    @SuppressWarnings("serial")
    static final class Components extends LinkedHashMap<String, @Nullable Object> {
        final String type;

        /** Whether a reference in it has not come back, so that its constructor may refuse it through nobody's fault. */
        boolean lostReference;

        Components(String type) {
            this.type = type;
        }
    }

    private PlainValues() {}

    static @Nullable Object read(Shape shape, SaveInput in) {
        return switch (shape.kind()) {
            case BOXED -> in.values.readBoolean() ? read(shape.parts().get(0), in) : null;
            case STRING -> in.readString();
            case ENUM -> {
                int code = in.values.readIndex(shape.names().size() + 1, "the code of an enum constant");
                yield code == 0 ? null : shape.names().get(code - 1);
            }
            case RECORD -> in.values.readBoolean() ? readRecord(shape, in) : null;
            case CODEC -> CodecBytes.read(shape.name(), in.values);
            case REFERENCE -> in.readReference();
            case LIST ->
                CollectionType.readItems(in, false, () -> read(shape.parts().get(0), in));
            case SET -> readSet(shape, in);
            case MAP ->
                MapType.readEntries(
                        in,
                        () -> read(shape.parts().get(0), in),
                        () -> read(shape.parts().get(1), in));
            default -> PrimitiveType.box(shape.kind(), PrimitiveType.readBits(shape.kind(), in.values));
        };
    }

    static String describe(@Nullable Object plain) {
        if (plain == null) {
            return "null";
        } else if (plain instanceof Components components) {
            return "the record " + components.type;
        } else if (plain instanceof Map || plain instanceof Collection) {
            return plain instanceof Map ? "a map" : plain instanceof Set ? "a set" : "a list";
        } else if (plain instanceof CodecBytes) {
            return plain.toString();
        }
        String type = MigrationRules.simpleName(plain.getClass().getName());
        return plain instanceof Number ? "the " + type + " " + plain : "a value of type " + type;
    }

    private static Components readRecord(Shape shape, SaveInput in) {
        Components components = new Components(shape.name());
        int lost = in.lostReferences();
        for (int i = 0; i < shape.parts().size(); i++) {
            components.put(shape.names().get(i), read(shape.parts().get(i), in));
        }
        components.lostReference = in.lostReferences() != lost;
        return components;
    }

    private static @Nullable Object readSet(Shape shape, SaveInput in) {
        List<@Nullable Object> items =
                CollectionType.readItems(in, true, () -> read(shape.parts().get(0), in));
        return items == null ? null : new LinkedHashSet<>(items);
    }
}
