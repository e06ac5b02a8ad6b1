package dev.scenewire.weaver.internal.classes;

import dev.scenewire.weaver.internal.classes.JavaType.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * Checks the types of one call, as javac would. An inferred variable takes its value from the first type argument that
 * it meets, and keeps it. A raw type fits any arguments.
 */
public final class Inference {
    private static final Set<String> ARRAY_SUPERTYPES = Set.of("java/lang/Cloneable", "java/io/Serializable");

    private final Hierarchy hierarchy;
    private final Map<JavaType, List<JavaType>> bounds;
    private final Map<JavaType, JavaType> inferred = new HashMap<>();

    /** The bounds are those of every variable, inferred or not; one that is absent has none. */
    public Inference(Hierarchy hierarchy, Map<JavaType, List<JavaType>> bounds) {
        this.hierarchy = hierarchy;
        this.bounds = bounds;
    }

    /** What the variables of the class {@code ancestor} stand for in {@code type}, if it is one of its supertypes. */
    public static Optional<JavaType> asSupertype(JavaType type, String ancestor, Hierarchy hierarchy) {
        if (type.name().equals(ancestor)) {
            return Optional.of(type);
        }
        return hierarchy.find(type.name()).map(Signature::of).flatMap(signature -> {
            boolean raw = type.parts().size() != signature.variables().size();
            return signature.supertypes().stream()
                    .filter(parent -> hierarchy.isSubtype(parent.name(), ancestor))
                    .findFirst()
                    .map(parent -> raw ? JavaType.named(parent.name()) : parent.with(argumentsOf(type, signature)))
                    .flatMap(parent -> asSupertype(parent, ancestor, hierarchy));
        });
    }

    /** Pairs a class's variables with a type's arguments, of which a raw type has none. */
    public static Map<String, JavaType> argumentsOf(JavaType type, Signature declaration) {
        List<String> names = List.copyOf(declaration.variables().keySet());
        Map<String, JavaType> arguments = new HashMap<>();
        for (int i = 0; i < Math.min(names.size(), type.parts().size()); i++) {
            arguments.put(names.get(i), type.parts().get(i));
        }
        return arguments;
    }

    /** Whether a value can be passed or returned as {@code to}: by widening and, if allowed, by boxing or unboxing. */
    public boolean converts(JavaType from, JavaType to, boolean boxing) {
        JavaType source = inferred.getOrDefault(from, from);
        if (source.is(Kind.PRIMITIVE)) {
            return to.is(Kind.PRIMITIVE)
                    ? Primitives.widens(source.name(), to.name())
                    : boxing && isSubtype(source.boxed(), to);
        } else if (to.is(Kind.PRIMITIVE)) {
            Optional<String> unboxed = Primitives.inBox(source.name()).map(Type::getDescriptor);
            return boxing
                    && unboxed.filter(name -> Primitives.widens(name, to.name()))
                            .isPresent();
        }
        return isSubtype(source, to);
    }

    /** Whether the type argument {@code wanted} admits {@code actual}. */
    public boolean admits(JavaType wanted, JavaType actual) {
        return switch (wanted.kind()) {
            case EXTENDS -> isSubtype(actual, wanted.part());
            case SUPER -> !actual.is(Kind.EXTENDS) && isSubtype(wanted.part(), withoutWildcard(actual));
            default -> isSame(wanted, actual);
        };
    }

    private boolean isSame(JavaType one, JavaType other) {
        if (one.equals(other)) {
            return true;
        } else if (one.is(Kind.PRIMITIVE) || other.is(Kind.PRIMITIVE)) {
            return false;
        } else if (one.is(Kind.INFERRED)) {
            JavaType known = inferred.putIfAbsent(one, other);
            return known != null
                    ? isSame(known, other)
                    : boundsOf(one).stream().allMatch(bound -> isSubtype(other, bound));
        } else if (other.is(Kind.INFERRED)) {
            return isSame(other, one);
        }
        return one.kind() == other.kind()
                && one.name().equals(other.name())
                && pairs(one, other)
                        .allMatch(i -> isSame(one.parts().get(i), other.parts().get(i)));
    }

    private boolean isSubtype(JavaType subtype, JavaType supertype) {
        JavaType from = inferred.getOrDefault(subtype, subtype);
        JavaType to = inferred.getOrDefault(supertype, supertype);
        if (from.equals(to) || to.equals(JavaType.OBJECT)) {
            return true;
        } else if (to.is(Kind.INFERRED)) {
            // javac would look for a common supertype of all that is passed for it. There is one within raw bounds.
            return boundsOf(to).stream()
                    .allMatch(bound -> isSubtype(from, bound.is(Kind.CLASS) ? JavaType.named(bound.name()) : bound));
        }
        return switch (from.kind()) {
            case INFERRED -> true;
            case VARIABLE -> boundsOf(from).stream().anyMatch(bound -> isSubtype(bound, to));
            case EXTENDS -> isSubtype(from.part(), to);
            case PRIMITIVE, SUPER -> false;
            case ARRAY ->
                to.is(Kind.ARRAY) ? elementsFit(from.part(), to.part()) : ARRAY_SUPERTYPES.contains(to.name());
            case CLASS ->
                to.is(Kind.CLASS)
                        && asSupertype(from, to.name(), hierarchy)
                                .filter(view -> pairs(to, view)
                                        .allMatch(i -> admits(
                                                to.parts().get(i), view.parts().get(i))))
                                .isPresent();
        };
    }

    private boolean elementsFit(JavaType from, JavaType to) {
        return (from.is(Kind.PRIMITIVE) || to.is(Kind.PRIMITIVE)) ? from.equals(to) : isSubtype(from, to);
    }

    private List<JavaType> boundsOf(JavaType variable) {
        return bounds.getOrDefault(variable, List.of());
    }

    private static JavaType withoutWildcard(JavaType type) {
        return type.is(Kind.SUPER) ? type.part() : type;
    }

    private static IntStream pairs(JavaType one, JavaType other) {
        return IntStream.range(0, Math.min(one.parts().size(), other.parts().size()));
    }
}
