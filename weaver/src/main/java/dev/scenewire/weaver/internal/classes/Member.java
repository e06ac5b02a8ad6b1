package dev.scenewire.weaver.internal.classes;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A field or a method.
 *
 * @param signature its generic signature, or else its descriptor
 * @param visible its annotations of runtime retention
 * @param invisible those of class retention
 * @param onParameters the annotations on all its parameters
 */
public record Member(
        ClassNode owner,
        int access,
        String name,
        String descriptor,
        String signature,
        @Nullable List<AnnotationNode> visible,
        @Nullable List<AnnotationNode> invisible,
        List<AnnotationNode> onParameters) {

    public static Member of(ClassNode owner, FieldNode field) {
        String signature = Objects.requireNonNullElse(field.signature, field.desc);
        return new Member(
                owner,
                field.access,
                field.name,
                field.desc,
                signature,
                field.visibleAnnotations,
                field.invisibleAnnotations,
                List.of());
    }

    public static Member of(ClassNode owner, MethodNode method) {
        String signature = Objects.requireNonNullElse(method.signature, method.desc);
        return new Member(
                owner,
                method.access,
                method.name,
                method.desc,
                signature,
                method.visibleAnnotations,
                method.invisibleAnnotations,
                onParametersOf(method));
    }

    private static List<AnnotationNode> onParametersOf(MethodNode method) {
        if (method.visibleParameterAnnotations == null && method.invisibleParameterAnnotations == null) {
            return List.of();
        }
        return Stream.of(method.visibleParameterAnnotations, method.invisibleParameterAnnotations)
                .filter(Objects::nonNull)
                .flatMap(Arrays::stream)
                .flatMap(Annotations::in)
                .toList();
    }

    /** The fields, then the methods. A bridge is left out: it only repeats its method, annotations and all. */
    public static Stream<Member> allOf(ClassNode owner) {
        return Stream.concat(
                owner.fields.stream().map(field -> of(owner, field)),
                owner.methods.stream()
                        .filter(method -> (method.access & Opcodes.ACC_BRIDGE) == 0)
                        .map(method -> of(owner, method)));
    }

    public boolean is(int flag) {
        return (access & flag) != 0;
    }

    public boolean isStatic() {
        return is(Opcodes.ACC_STATIC);
    }

    public boolean isField() {
        return descriptor.charAt(0) != '(';
    }

    /** A field's type, or a method's result. */
    public Type type() {
        return isField() ? Type.getType(descriptor) : Type.getReturnType(descriptor);
    }

    public List<Type> parameters() {
        return isField() ? List.of() : List.of(Type.getArgumentTypes(descriptor));
    }

    /** The member as a message names it, such as {@code Hero.health} or {@code Hero.jump()}. */
    @Override
    public String toString() {
        return JavaType.simpleName(owner.name) + "." + name + (isField() ? "" : "()");
    }
}
