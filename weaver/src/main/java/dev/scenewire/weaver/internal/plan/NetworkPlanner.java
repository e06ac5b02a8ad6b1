package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Numbers the {@code @Sync} fields and {@code @Rpc} methods of one class, and plans each. Their misuse ends here. */
final class NetworkPlanner {
    private final ClassNode type;
    private final Hierarchy hierarchy;
    private final Codecs codecs;
    private @Nullable Numbering numbering;

    NetworkPlanner(ClassNode type, Hierarchy hierarchy, Codecs codecs) {
        this.type = type;
        this.hierarchy = hierarchy;
        this.codecs = codecs;
    }

    Optional<Shared> plan(Member member, List<Wrapper> applying) {
        List<Use> uses = applying.stream()
                .map(Wrapper::use)
                .filter(use -> NetworkNames.isNetworked(use.type()))
                .toList();
        if (uses.isEmpty()) {
            return Optional.empty();
        }
        Use use = uses.get(0);
        if (uses.size() > 1 && member.isField()) {
            throw new WeaveException(
                    member + " has " + uses + ", but an input is no state",
                    "keep @PlayerInput, and copy the value to a @Sync field in onSimulate");
        } else if (use.type().equals(NetworkNames.PLAYER_INPUT)
                && applying.stream().anyMatch(Wrapper::isChange)) {
            throw new WeaveException(
                    NetworkNames.describe(member) + " has @Change, but an input has a value for each step",
                    "remove @Change, and react in onSimulate");
        } else if (uses.size() > 1) {
            throw new WeaveException(member + " has " + uses + ", but a call has one kind", "keep one");
        } else if (!hierarchy.isSubtype(type.name, NetworkNames.BEHAVIOUR)) {
            throw new WeaveException(
                    use + " is on " + member + ", but " + JavaType.simpleName(type.name) + " is no Behaviour",
                    "move it to a class that extends Behaviour");
        } else if (member.isStatic()) {
            throw new WeaveException(
                    use + " is on " + member + ", which is static and so belongs to no object", "remove 'static'");
        }
        if (numbering == null) {
            numbering = new Numbering(type, hierarchy);
        }
        int number = numbering.numberOf(member);
        return Optional.of(
                member.isField()
                        ? new SyncPlanner(hierarchy, codecs).plan(member, use, number)
                        : call(member, use, number, numbering.overriddenBy(member)));
    }

    private Shared call(Member method, Use use, int number, int overridden) {

        String kind = use.type().substring(NetworkNames.RPC.length()).toUpperCase(Locale.ROOT);
        String callers =
                Annotations.constant(use.annotation(), "callers").orElse(kind.equals("HOST") ? "OWNER" : "HOST");
        WireTypes types = new WireTypes(hierarchy, codecs, method, Optional.empty());
        List<WireType> parameters = Signature.of(method).parameters().stream()
                .map(each -> types.of(each, 0))
                .toList();
        return new Shared.Call(
                number,
                kind,
                callers,
                overridden,
                Annotations.isSet(use.annotation(), "unreliable"),
                Annotations.isSet(use.annotation(), "allowNonFinite"),
                parameters,
                replyOf(method, use, kind, types));
    }

    private static Optional<WireType> replyOf(Member method, Use use, String kind, WireTypes types) {
        if (method.type().getSort() == Type.VOID) {
            return Optional.empty();
        }
        JavaType result = Signature.of(method).type();
        if (kind.equals("BROADCAST")) {
            throw new WeaveException(
                    use + " is on " + method + ", which returns a value, but a broadcast runs on many peers",
                    "make it void, or ask each player with an @Rpc.Owner call that returns a Reply");
        } else if (!result.name().equals(NetworkNames.REPLY)) {
            throw new WeaveException(
                    use + " is on " + method + ", which returns a value, but a call does not wait for one",
                    "return Reply<" + result.boxed() + "> by Reply.of(value), or make it void");
        } else if (result.parts().isEmpty()) {
            throw new WeaveException(
                    use + " is on " + method + ", whose Reply has no type argument", "give it, as in Reply<String>");
        } else if (Annotations.isSet(use.annotation(), "unreliable")) {
            throw new WeaveException(
                    use + " is on " + method + ", which returns a Reply, but an unreliable call may never arrive",
                    "remove 'unreliable', or make it void");
        }
        // A Void is always null, and a string's null takes one byte.
        return Optional.of(types.of(
                result.part().equals(JavaType.named("java/lang/Void"))
                        ? JavaType.named("java/lang/String")
                        : result.part(),
                0));
    }
}
