package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Inference;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Proves that a type cannot change, all the way down. Whatever it cannot prove counts as mutable. */
final class Immutability {
    /** These keep a cache in a field, or can be extended, but are immutable by their contracts. */
    private static final Set<String> BY_CONTRACT = Set.of(
            "java/lang/String", "java/math/BigDecimal", "java/math/BigInteger", "java/net/URI", "java/util/Locale");

    /** A generic type can hold ever larger instances of itself. */
    private static final int DEEPEST = 16;

    private final Hierarchy hierarchy;

    /** A type that contains itself is immutable if all its other parts are. */
    private final Set<JavaType> assumed = new HashSet<>();

    private Immutability(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    static boolean isProven(JavaType type, Hierarchy hierarchy) {
        return new Immutability(hierarchy).holds(type, 0);
    }

    private boolean holds(JavaType type, int depth) {
        if (!type.is(JavaType.Kind.CLASS) || depth > DEEPEST) {
            return type.is(JavaType.Kind.PRIMITIVE);
        } else if (BY_CONTRACT.contains(type.name()) || type.name().matches("java/time/\\w+") || !assumed.add(type)) {
            return true;
        }
        return hierarchy
                .find(type.name())
                .filter(declared -> holds(type, declared, depth))
                .isPresent();
    }

    private boolean holds(JavaType type, ClassNode declared, int depth) {
        boolean closed = (declared.access & Opcodes.ACC_FINAL) != 0 || declared.permittedSubclasses != null;
        if ((declared.access & Opcodes.ACC_ENUM) != 0) {
            return true;
        } else if (!closed) {
            return false;
        }
        Map<String, JavaType> arguments = Inference.argumentsOf(type, Signature.of(declared));
        List<String> subclasses = Objects.requireNonNullElse(declared.permittedSubclasses, List.of());
        return hierarchy.superclasses(declared).stream()
                        .flatMap(Member::allOf)
                        .filter(member -> member.isField() && !member.isStatic())
                        .allMatch(field ->
                                field.is(Opcodes.ACC_FINAL) && holds(typeOf(field, declared, arguments), depth + 1))
                && subclasses.stream().allMatch(subclass -> holds(JavaType.named(subclass), depth + 1));
    }

    /** An ancestor's type variables stay unresolved, and so count as mutable. */
    private static JavaType typeOf(Member field, ClassNode declared, Map<String, JavaType> arguments) {
        JavaType type = Signature.of(field).type();
        return field.owner().name.equals(declared.name) ? type.with(arguments) : type;
    }
}
