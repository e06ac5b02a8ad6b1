package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns the generated wiring's calls to its {@code @FieldWriter} stubs into calls to {@link FieldSetters}. */
final class FieldWriters {
    private static final String WRITER = "Ldev/scenewire/internal/FieldWriter;";

    private FieldWriters() {}

    static boolean occurIn(ClassNode type) {
        return type.methods.stream().anyMatch(FieldWriters::isStub);
    }

    static boolean replace(ClassNode wiring) {
        List<MethodNode> stubs =
                wiring.methods.stream().filter(FieldWriters::isStub).toList();
        if (!wiring.methods.removeAll(stubs)) {
            return false;
        }
        Set<String> names = stubs.stream().map(stub -> stub.name).collect(Collectors.toSet());
        for (MethodNode method : wiring.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call
                        && call.owner.equals(wiring.name)
                        && names.contains(call.name)) {
                    replace(call, method.instructions);
                }
            }
        }
        return true;
    }

    private static void replace(MethodInsnNode call, InsnList code) {
        String path = takeConstantBefore(call, code, String.class);
        Type component = takeConstantBefore(call, code, Type.class);
        int dot = path.lastIndexOf('.');
        String owner = path.substring(0, dot).replace('.', '/');
        Type value = Type.getArgumentTypes(call.desc)[1];
        code.set(call, FieldSetters.call(component.getInternalName(), owner, path.substring(dot + 1), value));
    }

    /** A compiler may have put a line number after the constant. */
    private static <T> T takeConstantBefore(MethodInsnNode call, InsnList code, Class<T> type) {
        AbstractInsnNode previous = call.getPrevious();
        while (previous != null && previous.getOpcode() < 0) {
            previous = previous.getPrevious();
        }
        if (!(previous instanceof LdcInsnNode constant && type.isInstance(constant.cst))) {
            throw new WeaveException("it is not what this version of Scenewire generates", "build again, from clean");
        }
        code.remove(constant);
        return type.cast(constant.cst);
    }

    private static boolean isStub(MethodNode method) {
        return (method.access & Opcodes.ACC_NATIVE) != 0
                && Annotations.find(method.invisibleAnnotations, WRITER).isPresent();
    }
}
