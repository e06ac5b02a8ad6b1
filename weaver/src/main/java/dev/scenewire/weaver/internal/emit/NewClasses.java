package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Original;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** The classes that the weaver adds to one folder. */
public final class NewClasses {
    private final Map<String, byte[]> byName = new LinkedHashMap<>();

    /** The class files by internal name. */
    public Map<String, byte[]> byName() {
        return byName;
    }

    /** Adds a class, unless it is there already. */
    void add(String name, String superclass, List<String> implemented, Consumer<ClassVisitor> members) {
        if (!byName.containsKey(name)) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
            writer.visit(Opcodes.V1_8, access, name, null, superclass, implemented.toArray(String[]::new));
            writer.visitAttribute(new Original(new byte[0]));
            members.accept(writer);
            byName.put(name, writer.toByteArray());
        }
    }
}
