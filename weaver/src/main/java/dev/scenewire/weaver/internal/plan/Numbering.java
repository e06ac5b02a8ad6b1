package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Counts the synced fields and calls of a class, after those of its ancestors and in the order written. */
public final class Numbering {
    private final List<Member> fields = new ArrayList<>();
    private final List<Member> calls = new ArrayList<>();
    private final ClassNode type;

    public Numbering(ClassNode type, Hierarchy hierarchy) {
        this.type = type;
        List<ClassNode> ancestors = new ArrayList<>(hierarchy.superclasses(type));
        Collections.reverse(ancestors);
        ancestors.stream().flatMap(Member::allOf).forEach(member -> {
            if (NetworkNames.isNetworked(member)) {
                (member.isField() ? fields : calls).add(member);
            }
        });
    }

    int numberOf(Member member) {
        List<Member> members = member.isField() ? fields : calls;
        return IntStream.range(0, members.size())
                .filter(i -> members.get(i).owner().equals(type) && haveOneSignature(members.get(i), member))
                .findFirst()
                .orElseThrow();
    }

    /** The number of the nearest inherited call that a method overrides, or -1. */
    int overriddenBy(Member method) {
        return IntStream.range(0, calls.size())
                .filter(i -> !calls.get(i).owner().equals(type) && haveOneSignature(calls.get(i), method))
                .filter(i -> isInherited(calls.get(i)))
                .max()
                .orElse(-1);
    }

    private boolean isInherited(Member method) {
        return method.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)
                || (!method.is(Opcodes.ACC_PRIVATE)
                        && Access.packageOf(method.owner().name).equals(Access.packageOf(type.name)));
    }

    public int inheritedFields() {
        return (int)
                fields.stream().filter(field -> !field.owner().equals(type)).count();
    }

    public int inheritedCalls() {
        return (int) calls.stream().filter(call -> !call.owner().equals(type)).count();
    }

    private static boolean haveOneSignature(Member one, Member other) {
        return one.name().equals(other.name()) && one.descriptor().equals(other.descriptor());
    }
}
