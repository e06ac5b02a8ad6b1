package dev.scenewire.weaver.internal.plan;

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
    /** Whether it ends in {@code Object...}, which takes all remaining arguments. Other varargs are just arrays. */
    public boolean collectsArguments() {
        List<Type> parameters = method.parameters();
        return method.is(Opcodes.ACC_VARARGS)
                && parameters.get(parameters.size() - 1).equals(Type.getType(Object[].class));
    }
}
