package dev.scenewire.weaver.internal.plan;

import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * An annotation with its defaults filled in.
 *
 * @param type the internal name of its class
 */
public record AnnotationValue(String type, List<Element> elements) {
    /** The value is a box, a string, a class's {@link Type}, a {@link Constant}, an annotation or a list of those. */
    public record Element(String name, Type type, Object value) {}

    /** A constant of the element's enum. */
    public record Constant(String name) {}

    /** A text that is the same only for the same annotation, on any JDK. */
    public String key() {
        return elements.stream()
                .map(element -> element.name + ":" + element.type + "=" + keyOf(element.value))
                .collect(Collectors.joining(",", type + "(", ")"));
    }

    private static String keyOf(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(AnnotationValue::keyOf).collect(Collectors.joining(",", "{", "}"));
        } else if (value instanceof AnnotationValue nested) {
            return nested.key();
        } else if (value instanceof Constant constant) {
            return constant.name;
        } else if (value instanceof Float || value instanceof Double) {
            return Double.toHexString(((Number) value).doubleValue());
        } else if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        // As numbers, because an unpaired surrogate would not survive being encoded.
        return value.toString().chars().mapToObj(Integer::toString).collect(Collectors.joining(" ", "'", "'"));
    }
}
