package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * A method that woven code calls.
 *
 * @param via the class to name in the call, which is accessible even where the declaring one is not
 */
public record Callee(Member method, ClassNode via) {
    /** A method that was found in {@code start} or one of its ancestors. */
    public static Callee from(ClassNode start, Member method) {
        boolean inherited =
                !method.is(Opcodes.ACC_PRIVATE) && !(method.isStatic() && Access.isInterface(method.owner()));
        return new Callee(method, inherited ? start : method.owner());
    }

    /** Whether it ends in {@code Object...}, which takes all remaining arguments. Other varargs are just arrays. */
    public boolean collectsArguments() {
        List<Type> parameters = method.parameters();
        return method.is(Opcodes.ACC_VARARGS)
                && parameters.get(parameters.size() - 1).equals(Type.getType(Object[].class));
    }
}
