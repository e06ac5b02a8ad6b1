package dev.scenewire.weaver.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
    private static final Set<String> WRITER = Set.of("Ldev/scenewire/internal/FieldWriter;");
    private static final Type OBJECT = Type.getType(Object.class);

    private FieldSetters() {}

    static boolean addSetters(ClassNode owner) {
        Set<String> present = owner.methods.stream().map(method -> method.name).collect(Collectors.toSet());
        boolean changed = false;
        for (FieldNode field : owner.fields) {
            // The generator reports a static or final one, with its line.
            boolean writable = (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == 0;
            if (writable
                    && find(field.invisibleAnnotations, SETTABLE).isPresent()
                    && present.add(PREFIX + field.name)) {
                addSetter(owner, field);
                changed = true;
            }
        }
        return changed;
    }

    static boolean fillWriters(ClassNode wiring) {
        boolean changed = false;
        for (MethodNode stub : wiring.methods) {
            Optional<AnnotationNode> writer = find(stub.invisibleAnnotations, WRITER);
            if (writer.isPresent() && (stub.access & Opcodes.ACC_NATIVE) != 0) {
                fillWriter(stub, element(writer.get(), "owner").replace('.', '/'), element(writer.get(), "field"));
                changed = true;
            }
        }
        return changed;
    }

    private static void addSetter(ClassNode owner, FieldNode field) {
        Type type = Type.getType(field.desc);
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodVisitor code = owner.visitMethod(access, PREFIX + field.name, descriptor(owner.name, type), null, null);
        loadArguments(code, type);
        if (isReference(type)) {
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
        return Type.getMethodDescriptor(Type.VOID_TYPE, Type.getObjectType(owner), isReference(value) ? OBJECT : value);
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    private static Optional<AnnotationNode> find(@Nullable List<AnnotationNode> annotations, Set<String> descriptors) {
        return annotations == null
                ? Optional.empty()
                : annotations.stream().filter(a -> descriptors.contains(a.desc)).findFirst();
    }

    private static String element(AnnotationNode annotation, String name) {
        for (int i = 0; i < annotation.values.size(); i += 2) {
            if (annotation.values.get(i).equals(name)) {
                return (String) annotation.values.get(i + 1);
            }
        }
        throw new IllegalArgumentException(annotation.desc + " has no " + name);
    }
}
