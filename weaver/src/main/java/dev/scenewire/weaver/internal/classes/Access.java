package dev.scenewire.weaver.internal.classes;

import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The JVM's access rules, which woven code has to keep although no compiler checks it. */
public final class Access {
    private Access() {}

    public static boolean isInterface(ClassNode type) {
        return (type.access & Opcodes.ACC_INTERFACE) != 0;
    }

    /** The package with its last slash; empty for the unnamed one. */
    public static String packageOf(String internalName) {
        return internalName.substring(0, internalName.lastIndexOf('/') + 1);
    }

    public static boolean allows(ClassNode user, ClassNode type) {
        return (type.access & Opcodes.ACC_PUBLIC) != 0 || inOnePackage(user, type);
    }

    public static boolean allows(ClassNode user, Member member, Hierarchy hierarchy) {
        if (member.is(Opcodes.ACC_PRIVATE)) {
            return nestOf(user).equals(nestOf(member.owner()));
        }
        return member.is(Opcodes.ACC_PUBLIC)
                || inOnePackage(user, member.owner())
                || (member.is(Opcodes.ACC_PROTECTED) && hierarchy.isSubtype(user.name, member.owner().name));
    }

    private static boolean inOnePackage(ClassNode one, ClassNode other) {
        return packageOf(one.name).equals(packageOf(other.name));
    }

    private static String nestOf(ClassNode type) {
        return Objects.requireNonNullElse(type.nestHostClass, type.name);
    }
}
