package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Original;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.emit.AccessSites;
import dev.scenewire.weaver.internal.plan.KeyPlanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A class file, read no further than needed to tell whether the weaver has business with it. */
public final class ClassFile {
    private static final int FIELD_TAG = 9;
    private static final int METHOD_TAG = 10;

    private final byte[] bytes;
    private final ClassReader reader;
    private final ClassNode header = new ClassNode();
    private final List<AccessSites.Reference> fieldsUsed = new ArrayList<>();
    private boolean makesKeys;

    private ClassFile(byte[] bytes) {
        this.bytes = bytes;
        reader = new ClassReader(bytes);
        reader.accept(header, new Attribute[] {new Original(bytes), new WeaveFormat()}, ClassReader.SKIP_CODE);
        readConstants();
    }

    public static ClassFile read(byte[] bytes) {
        try {
            return new ClassFile(bytes);
        } catch (RuntimeException failure) {
            throw WeaveException.unreadable("the file", failure);
        }
    }

    /** The class as the compiler wrote it; nothing for one that the weaver made. */
    Optional<ClassFile> asCompiled() {
        byte[] original = Original.of(header).orElse(null);
        if (original == null) {
            return Optional.of(this);
        }
        return original.length == 0 ? Optional.empty() : Optional.of(read(original));
    }

    byte[] bytes() {
        return bytes;
    }

    ClassReader reader() {
        return reader;
    }

    /** The class without its code. It is shared, and must not be changed. */
    ClassNode header() {
        return header;
    }

    List<AccessSites.Reference> fieldsUsed() {
        return fieldsUsed;
    }

    /** Whether it makes a persistent key without passing a codec. */
    boolean makesKeys() {
        return makesKeys;
    }

    /** A fresh copy of the whole class. */
    ClassNode withCode() {
        ClassNode node = new ClassNode();
        try {
            reader.accept(node, 0);
        } catch (RuntimeException failure) {
            throw WeaveException.unreadable("the file", failure);
        }
        return node;
    }

    private void readConstants() {
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            // The second half of a long or a double has no offset.
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == FIELD_TAG) {
                int nameAndType = reader.getItem(reader.readUnsignedShort(offset + 2));
                fieldsUsed.add(new AccessSites.Reference(
                        reader.readClass(offset, buffer),
                        reader.readUTF8(nameAndType, buffer),
                        reader.readUTF8(nameAndType + 2, buffer)));
            } else if (tag == METHOD_TAG && reader.readClass(offset, buffer).equals(KeyPlanner.MEMORY_KEY)) {
                int nameAndType = reader.getItem(reader.readUnsignedShort(offset + 2));
                makesKeys |= KeyPlanner.makesKey(
                        KeyPlanner.MEMORY_KEY,
                        reader.readUTF8(nameAndType, buffer),
                        reader.readUTF8(nameAndType + 2, buffer));
            }
        }
    }
}
