package dev.scenewire.weaver.internal.classes;

import java.util.Optional;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.tree.ClassNode;

/**
 * The attribute in which a woven class keeps the compiler's bytes. Each weave starts again from them, so it can take
 * back what an annotation no longer asks for, with no state beside the class. It is empty in a class that the weaver
 * made. The JVM skips it, and shrinkers drop it.
 */
public final class Original extends Attribute {
    private final byte[] bytes;

    public Original(byte[] bytes) {
        super("dev.scenewire.Original");
        this.bytes = bytes;
    }

    /** The class must have been read with one of these as a prototype. */
    public static Optional<byte[]> of(ClassNode type) {
        return Optional.ofNullable(type.attrs).stream()
                .flatMap(attributes -> attributes.stream())
                .filter(Original.class::isInstance)
                .map(attribute -> ((Original) attribute).bytes)
                .findFirst();
    }

    @Override
    protected Attribute read(ClassReader reader, int offset, int length, char[] buffer, int code, Label[] labels) {
        return new Original(reader.readBytes(offset, length));
    }

    @Override
    protected ByteVector write(ClassWriter writer, byte[] code, int codeLength, int maxStack, int maxLocals) {
        return new ByteVector(bytes.length).putByteArray(bytes, 0, bytes.length);
    }
}
