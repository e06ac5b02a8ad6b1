package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The fields and methods that a behaviour class declares or inherits, apart from the runtime's. */
final class BehaviourClass {
    static final String BEHAVIOUR = "dev/scenewire/Behaviour";
    private static final Set<String> RUNTIME_BASES = Set.of(BEHAVIOUR, "dev/scenewire/Instance");

    private final Hierarchy hierarchy;
    private final Function<String, Optional<ClassNode>> withCode;
    private final String name;

    BehaviourClass(String name, Hierarchy hierarchy, Function<String, Optional<ClassNode>> withCode) {
        this.name = name;
        this.hierarchy = hierarchy;
        this.withCode = withCode;
    }

    /** The class's override of one of {@code Behaviour}'s hooks. */
    Optional<Member> hook(String method, String descriptor) {
        return resolve(name, method, descriptor);
    }

    /** The method that a call on this behaviour, or a static call, runs. */
    Optional<Member> target(MethodInsnNode call) {
        if (!hierarchy.isSubtype(name, call.owner)) {
            return Optional.empty();
        }
        Optional<Member> named = resolve(call.owner, call.name, call.desc);
        boolean exact = call.getOpcode() == Opcodes.INVOKESTATIC
                || call.getOpcode() == Opcodes.INVOKESPECIAL
                || named.filter(method -> method.is(Opcodes.ACC_PRIVATE)).isPresent();
        return exact ? named : resolve(name, call.name, call.desc);
    }

    Optional<Member> field(FieldInsnNode access) {
        return hierarchy.isSubtype(name, access.owner)
                ? hierarchy.field(access.owner, access.name, access.desc).filter(field -> isGames(field.owner()))
                : Optional.empty();
    }

    /** Nothing for a native method. */
    Optional<MethodNode> codeOf(Member method) {
        return withCode.apply(method.owner().name).stream()
                .flatMap(type -> declared(type, method.name(), method.descriptor()))
                .filter(found -> found.instructions.size() > 0)
                .findFirst();
    }

    /** As in the JVM, any class's method comes before an interface's default, and a subinterface's before its parent's. */
    private Optional<Member> resolve(String start, String method, String descriptor) {
        List<Member> candidates = hierarchy.ancestry(start).stream()
                .flatMap(type -> declared(type, method, descriptor).map(found -> Member.of(type, found)))
                .toList();
        return candidates.stream()
                .filter(found -> (found.owner().access & Opcodes.ACC_INTERFACE) == 0)
                .findFirst()
                .or(() -> candidates.stream()
                        .reduce((best, next) ->
                                hierarchy.isSubtype(next.owner().name, best.owner().name) ? next : best))
                .filter(found -> !found.is(Opcodes.ACC_ABSTRACT) && isGames(found.owner()));
    }

    private boolean isGames(ClassNode type) {
        return (type.access & Opcodes.ACC_INTERFACE) != 0
                ? hierarchy.findOutsideJdk(type.name).isPresent()
                : !RUNTIME_BASES.contains(type.name) && hierarchy.isSubtype(type.name, BEHAVIOUR);
    }

    private static Stream<MethodNode> declared(ClassNode type, String method, String descriptor) {
        return type.methods.stream().filter(found -> found.name.equals(method) && found.desc.equals(descriptor));
    }
}
