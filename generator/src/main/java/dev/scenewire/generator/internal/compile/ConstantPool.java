package dev.scenewire.generator.internal.compile;

import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;

/** Finds the classes that a class file refers to, many times faster than a visit of its code would. */
final class ConstantPool {
    private static final int CLASS = 7;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_TYPE = 16;
    private static final Pattern TYPE = Pattern.compile("L([^;]+);");

    private ConstantPool() {}

    /** Whether its code or its header has one of these internal names, by itself or in a descriptor. */
    static boolean refersToAny(byte[] bytes, Set<String> names) {
        ClassReader reader = new ClassReader(bytes);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            // The slot after a long or a double is empty.
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == CLASS || tag == METHOD_TYPE || tag == NAME_AND_TYPE) {
                String text = reader.readUTF8(tag == NAME_AND_TYPE ? offset + 2 : offset, buffer);
                if (names.contains(text)
                        || TYPE.matcher(text).results().anyMatch(type -> names.contains(type.group(1)))) {
                    return true;
                }
            }
        }
        return false;
    }
}
