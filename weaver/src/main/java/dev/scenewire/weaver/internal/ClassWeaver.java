package dev.scenewire.weaver.internal;

import java.io.IOException;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Applies every rewrite to one class. */
public final class ClassWeaver {
    private final Hierarchy hierarchy;

    public ClassWeaver(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** The woven class, or nothing where it needs no change. */
    public Optional<byte[]> weave(byte[] original) throws IOException, WeaveException {
        ClassNode node = new ClassNode();
        ClassReader reader;
        try {
            reader = new ClassReader(original);
            reader.accept(node, 0);
        } catch (RuntimeException failure) {
            throw WeaveException.unreadable("the file", failure);
        }
        boolean changed = FieldSetters.addSetters(node);
        changed |= FieldSetters.fillWriters(node);
        if (hierarchy.isBehaviour(node.superName)) {
            changed |= Subscribers.addInterfaces(node);
            changed |= Marks.addMark(node);
        }
        if (!changed) {
            return Optional.empty();
        }
        // The added methods have no branches, so no frame needs computing and no other class needs reading.
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        try {
            return Optional.of(writer.toByteArray());
        } catch (ClassTooLargeException tooLarge) {
            throw new WeaveException("it would pass the JVM's limit of 65,535 constants", "split the class");
        }
    }
}
