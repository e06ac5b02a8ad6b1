package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** The JDK's methods that change a collection, an array or a random generator. */
final class Mutators {
    private static final Pattern OF_COLLECTIONS = Pattern.compile(
            "(add|remove|offer|poll)(First|Last)?|(add|remove|retain|replace|put)All|removeIf|clear|set|sort|push|pop"
                    + "|put(IfAbsent)?|compute(IfAbsent|IfPresent)?|merge|replace");
    private static final Pattern OF_GENERATORS =
            Pattern.compile("next(Boolean|Bytes|Int|Long|Float|Double|Gaussian|Exponential)");
    private static final Pattern STATIC =
            Pattern.compile("java/util/(Arrays|Collections)\\.(fill|sort|setAll|addAll|shuffle|reverse|rotate|swap)");

    private Mutators() {}

    /** Which operand the call changes, counting from the receiver if it has one. */
    static OptionalInt changedOperand(MethodInsnNode call, Hierarchy hierarchy) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC) {
            String method = call.owner + "." + call.name;
            if (method.equals("java/lang/System.arraycopy")) {
                return OptionalInt.of(2);
            }
            return STATIC.matcher(method).matches() ? OptionalInt.of(0) : OptionalInt.empty();
        }
        boolean changes = matches(call, OF_COLLECTIONS, hierarchy, "java/util/Collection", "java/util/Map")
                || matches(call, OF_GENERATORS, hierarchy, "java/util/random/RandomGenerator");
        return changes ? OptionalInt.of(0) : OptionalInt.empty();
    }

    private static boolean matches(MethodInsnNode call, Pattern names, Hierarchy hierarchy, String... types) {
        return names.matcher(call.name).matches()
                && Stream.of(types).anyMatch(type -> hierarchy.isSubtype(call.owner, type));
    }
}
