package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Primitives;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Gives a class a static setter for each field that a scene may set but Java keeps from generated code. A setter is found
 * by its name alone, so a library can be woven long before.
 */
final class FieldSetters {
    private static final String PREFIX = "scenewire$set$";
    private static final Set<String> SETTABLE = Set.of("Ldev/scenewire/Serialized;", "Ldev/scenewire/WirePool;");
    private static final Type OBJECT = Type.getType(Object.class);

    private FieldSetters() {}

    static boolean areAskedFor(ClassNode type) {
        return type.fields.stream().anyMatch(FieldSetters::isSettable);
    }

    static boolean addSetters(ClassNode owner) {
        Set<String> present = owner.methods.stream().map(method -> method.name).collect(Collectors.toSet());
        boolean changed = false;
        for (FieldNode field : owner.fields) {
            if (isSettable(field) && present.add(PREFIX + field.name)) {
                addSetter(owner, field);
                changed = true;
            }
        }
        return changed;
    }

    /** The generator reports a static or final one, with its line. */
    private static boolean isSettable(FieldNode field) {
        return (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == 0
                && Annotations.in(field.invisibleAnnotations)
                        .anyMatch(annotation -> SETTABLE.contains(annotation.desc));
    }

    private static void addSetter(ClassNode owner, FieldNode field) {
        Type type = Type.getType(field.desc);
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodVisitor code = owner.visitMethod(access, PREFIX + field.name, descriptor(owner.name, type), null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), 1);
        if (!Primitives.includes(type)) {
            code.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
        }
        code.visitFieldInsn(Opcodes.PUTFIELD, owner.name, field.name, field.desc);
        code.visitInsn(Opcodes.RETURN);
    }

    /** Through the component's own class, which is public even where the declaring class is not. */
    static MethodInsnNode call(String component, String owner, String field, Type value) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, component, PREFIX + field, descriptor(owner, value), false);
    }

    /** References travel as {@code Object}, because the caller may have no access to the field's type. */
    private static String descriptor(String owner, Type value) {
        return Type.getMethodDescriptor(
                Type.VOID_TYPE, Type.getObjectType(owner), Primitives.includes(value) ? value : OBJECT);
    }
}
