package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Original;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.tree.ClassNode;

/** The attribute that says which weaver wrote a class. Code of another format does not link with this runtime. */
final class WeaveFormat extends Attribute {
    /** Raise it, and the runtime's {@code WovenBehaviour.FORMAT}, in each release that changes what woven code calls. */
    static final int CURRENT = 4;

    private final int number;

    WeaveFormat() {
        this(CURRENT);
    }

    private WeaveFormat(int number) {
        super("dev.scenewire.WeaveFormat");
        this.number = number;
    }

    /** A shrinker drops this attribute together with the original, and then only the runtime can tell. */
    static boolean isAnother(ClassNode type) {
        return Original.of(type).filter(original -> original.length > 0).isPresent()
                && type.attrs.stream()
                        .noneMatch(each -> each instanceof WeaveFormat format && format.number == CURRENT);
    }

    @Override
    protected Attribute read(ClassReader reader, int offset, int length, char[] buffer, int code, Label[] labels) {
        return new WeaveFormat(reader.readUnsignedShort(offset));
    }

    @Override
    protected ByteVector write(ClassWriter writer, byte[] code, int codeLength, int maxStack, int maxLocals) {
        return new ByteVector().putShort(number);
    }
}
