package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Marks a behaviour class as woven, and in which format. The runtime's {@code WovenBehaviour} explains how the mark is read. */
final class Marks {
    private static final String NAME = "scenewire$unwoven";
    private static final String DESCRIPTOR = "(Ljava/lang/Class;)Ljava/lang/Class;";
    private static final String ANSWER = "(Ljava/lang/Class;Ljava/lang/Class;Ljava/lang/Class;I)Ljava/lang/Class;";
    private static final String BEHAVIOUR = "dev/scenewire/Behaviour";
    private static final Set<String> RUNTIME_BASES = Set.of(BEHAVIOUR, "dev/scenewire/Instance");

    private Marks() {}

    static boolean isBehaviour(ClassNode type, Hierarchy hierarchy) {
        return hierarchy.superclasses(type).stream().anyMatch(ancestor -> BEHAVIOUR.equals(ancestor.superName));
    }

    static boolean addMark(ClassNode behaviour) {
        if (RUNTIME_BASES.contains(behaviour.name)
                || behaviour.methods.stream().anyMatch(method -> method.name.equals(NAME))) {
            return false;
        }
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodVisitor code = behaviour.visitMethod(access, NAME, DESCRIPTOR, null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitLdcInsn(Type.getObjectType(behaviour.name));
        if (RUNTIME_BASES.contains(behaviour.superName)) {
            code.visitInsn(Opcodes.ACONST_NULL);
        } else {
            code.visitLdcInsn(Type.getObjectType(behaviour.superName));
            code.visitMethodInsn(Opcodes.INVOKESTATIC, behaviour.superName, NAME, DESCRIPTOR, false);
        }
        code.visitIntInsn(Opcodes.SIPUSH, WeaveFormat.CURRENT);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, behaviour.name, "scenewire$answer", ANSWER, false);
        code.visitInsn(Opcodes.ARETURN);
        return true;
    }
}
