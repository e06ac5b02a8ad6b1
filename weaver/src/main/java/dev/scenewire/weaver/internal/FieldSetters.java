package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Primitives;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets generated code set fields that Java keeps from it. The field's class gets a static setter, and the generated
 * {@code @FieldWriter} stub gets a call to it. The two meet by name alone, so a library can be woven long before.
 */
final class FieldSetters {
    private static final String PREFIX = "scenewire$set$";
    private static final Set<String> SETTABLE = Set.of("Ldev/scenewire/Serialized;", "Ldev/scenewire/WirePool;");
    private static final String WRITER = "Ldev/scenewire/internal/FieldWriter;";
    private static final Type OBJECT = Type.getType(Object.class);

    private FieldSetters() {}

    static boolean areAskedFor(ClassNode type) {
        return type.fields.stream().anyMatch(FieldSetters::isSettable)
                || type.methods.stream().anyMatch(method -> writerOn(method).isPresent());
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

    static boolean fillWriters(ClassNode wiring) {
        boolean changed = false;
        for (MethodNode stub : wiring.methods) {
            Optional<AnnotationNode> writer = writerOn(stub);
            if (writer.isPresent()) {
                fillWriter(stub, element(writer.get(), "owner").replace('.', '/'), element(writer.get(), "field"));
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

    private static Optional<AnnotationNode> writerOn(MethodNode stub) {
        return (stub.access & Opcodes.ACC_NATIVE) == 0
                ? Optional.empty()
                : Annotations.find(stub.invisibleAnnotations, WRITER);
    }

    private static void addSetter(ClassNode owner, FieldNode field) {
        Type type = Type.getType(field.desc);
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodVisitor code = owner.visitMethod(access, PREFIX + field.name, descriptor(owner.name, type), null, null);
        loadArguments(code, type);
        if (!Primitives.includes(type)) {
            code.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
        }
        code.visitFieldInsn(Opcodes.PUTFIELD, owner.name, field.name, field.desc);
        code.visitInsn(Opcodes.RETURN);
    }

    private static void fillWriter(MethodNode stub, String owner, String field) {
        Type[] parameters = Type.getArgumentTypes(stub.desc);
        stub.access &= ~Opcodes.ACC_NATIVE;
        loadArguments(stub, parameters[1]);
        // Called through the component's own class, which is public even where the declaring class is not.
        stub.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                parameters[0].getInternalName(),
                PREFIX + field,
                descriptor(owner, parameters[1]),
                false);
        stub.visitInsn(Opcodes.RETURN);
    }

    private static void loadArguments(MethodVisitor code, Type value) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(value.getOpcode(Opcodes.ILOAD), 1);
    }

    /** References travel as {@code Object}, because the caller may have no access to the field's type. */
    private static String descriptor(String owner, Type value) {
        return Type.getMethodDescriptor(
                Type.VOID_TYPE, Type.getObjectType(owner), Primitives.includes(value) ? value : OBJECT);
    }

    private static String element(AnnotationNode annotation, String name) {
        return Annotations.element(annotation, name, String.class).orElseThrow();
    }
}
