package dev.scenewire.generator.internal.compile;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** What other classes can see of a class file: everything but its code. */
final class ClassShape {
    private final ClassNode node = new ClassNode();

    ClassShape(byte[] bytes) {
        new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
        // These follow from the code: lambdas, assertions, and the nested classes that it names.
        node.methods.removeIf(method -> method.name.startsWith("lambda$") || method.name.equals("<clinit>"));
        node.fields.removeIf(field -> (field.access & Opcodes.ACC_SYNTHETIC) != 0);
        node.innerClasses.removeIf(entry -> !entry.name.equals(node.name));
        node.nestMembers = null;
    }

    /** Whether it is declared inside code, where no other file can name it. */
    boolean isLocal() {
        return node.outerClass != null;
    }

    /** Whether other classes may hold copies of its values. */
    boolean hasConstants() {
        return node.fields.stream().anyMatch(field -> field.value != null);
    }

    boolean isSameAs(ClassShape other) {
        return Arrays.equals(bytes(), other.bytes());
    }

    /**
     * Whether the change to {@code next} can reach only those who name this class or a subclass. A new supertype, or
     * an interface's new method, can also pick another overload in a file that never names it.
     */
    boolean differsOnlyInMembers(ClassShape next) {
        return (node.access & Opcodes.ACC_INTERFACE) == 0 && header().equals(next.header());
    }

    private List<@Nullable Object> header() {
        return Arrays.asList(
                node.access,
                node.signature,
                node.superName,
                node.interfaces,
                node.permittedSubclasses,
                node.innerClasses.stream().map(entry -> entry.access).toList());
    }

    private byte[] bytes() {
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        return writer.toByteArray();
    }
}
