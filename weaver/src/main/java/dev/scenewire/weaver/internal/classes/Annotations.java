package dev.scenewire.weaver.internal.classes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** Reads ASM's annotation nodes, whose lists are null when empty and whose elements alternate name and value. */
public final class Annotations {
    private Annotations() {}

    public static Stream<AnnotationNode> in(@Nullable List<AnnotationNode> table) {
        return table == null ? Stream.empty() : table.stream();
    }

    public static Optional<AnnotationNode> find(@Nullable List<AnnotationNode> table, String descriptor) {
        return in(table)
                .filter(annotation -> annotation.desc.equals(descriptor))
                .findFirst();
    }

    /** The internal name of the annotation's class. */
    public static String typeOf(AnnotationNode annotation) {
        return Type.getType(annotation.desc).getInternalName();
    }

    /** An element that was given a value of this kind; a default does not count. */
    public static <T> Optional<T> element(AnnotationNode annotation, String name, Class<T> kind) {
        for (int i = 0; annotation.values != null && i < annotation.values.size(); i += 2) {
            if (annotation.values.get(i).equals(name)) {
                return Optional.of(annotation.values.get(i + 1))
                        .filter(kind::isInstance)
                        .map(kind::cast);
            }
        }
        return Optional.empty();
    }

    /** The name of the constant in an enum element. */
    public static Optional<String> constant(AnnotationNode annotation, String name) {
        return element(annotation, name, String[].class).map(typeAndName -> typeAndName[1]);
    }

    /** The items of this kind in the array element {@code value}. */
    public static <T> List<T> items(AnnotationNode annotation, Class<T> kind) {
        List<?> items = element(annotation, "value", List.class).orElse(List.of());
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public static boolean isSet(AnnotationNode annotation, String option) {
        return element(annotation, option, Boolean.class).orElse(false);
    }
}
