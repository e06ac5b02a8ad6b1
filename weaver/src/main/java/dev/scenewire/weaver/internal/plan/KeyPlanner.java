package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.classes.Signature;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the calls of {@code MemoryKey.persistent} that pass no codec and need one, and works out their types. A key's type
 * is erased in the call, so it is taken from where the key goes or, failing that, from where its fallback comes from.
 */
public final class KeyPlanner {
    public static final String MEMORY_KEY = "dev/scenewire/MemoryKey";

    private static final String DESCRIPTOR = "(Ljava/lang/String;Ljava/lang/Object;)L" + MEMORY_KEY + ";";

    /** A call, and the type of its key's values. */
    public record Key(MethodInsnNode call, WireType type) {}

    private final Hierarchy hierarchy;
    private final Codecs codecs;
    private final Locator locator;
    private final Consumer<Diagnostic> report;

    public KeyPlanner(Hierarchy hierarchy, Codecs codecs, Locator locator, Consumer<Diagnostic> report) {
        this.hierarchy = hierarchy;
        this.codecs = codecs;
        this.locator = locator;
        this.report = report;
    }

    public static boolean makesKey(String owner, String name, String descriptor) {
        return owner.equals(MEMORY_KEY) && name.equals("persistent") && descriptor.equals(DESCRIPTOR);
    }

    /** {@code type} is the class with its code. The locator knows only the members of its {@code header}. */
    public List<Key> plan(ClassNode header, ClassNode type) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < type.methods.size(); i++) {
            Member method = Member.of(header, header.methods.get(i));
            for (AbstractInsnNode instruction : type.methods.get(i).instructions) {
                if (instruction instanceof MethodInsnNode call && makesKey(call.owner, call.name, call.desc)) {
                    plan(method, call).ifPresent(found -> keys.add(new Key(call, found)));
                }
            }
        }
        return keys;
    }

    /** A key that cannot be planned is left as it is, and throws when it is made. Its code may never run. */
    private Optional<WireType> plan(Member method, MethodInsnNode call) {
        AbstractInsnNode next = nextAfter(call);
        Optional<Member> field = fieldOf(next, Opcodes.PUTSTATIC, Opcodes.PUTFIELD);
        Optional<Member> destination = next.getOpcode() == Opcodes.ARETURN ? Optional.of(method) : field;
        Optional<JavaType> values = destination
                .map(member -> Signature.of(member).type())
                .filter(key -> key.name().equals(MEMORY_KEY) && key.parts().size() == 1)
                .map(JavaType::part)
                .filter(KeyPlanner::isKnown)
                .or(() -> fallbackOf(method, call).filter(KeyPlanner::isKnown))
                .filter(each -> !mayNeedNoCodec(each));
        if (values.isEmpty()) {
            return Optional.empty();
        }
        Member place = field.filter(found -> found.owner().name.equals(method.owner().name))
                .orElse(method);
        String subject = "the persistent key in " + place;
        // It counts as a field, which is not final: each read makes a new value.
        Member user = new Member(method.owner(), 0, place.name(), "L;", "L;", null, null, List.of());
        try {
            WireTypes types = WireTypes.forSaving(hierarchy, codecs, user, Optional.empty(), subject);
            WireType type = types.of(values.get(), 0);
            if (types.holdReferences()) {
                throw new WeaveException(
                        subject + " holds an object or a player, which memory outlives", "keep a name in its place");
            }
            return Optional.of(type);
        } catch (WeaveException unsupported) {
            report.accept(Diagnostic.warning(locator.placeOf(place), unsupported.rule(), unsupported.fix()));
            return Optional.empty();
        }
    }

    /** The instruction that takes the key, past line numbers and the jump that ends a conditional's first branch. */
    private static AbstractInsnNode nextAfter(MethodInsnNode call) {
        AbstractInsnNode next = call.getNext();
        for (boolean jumped = false; next.getOpcode() < 0 || (next.getOpcode() == Opcodes.GOTO && !jumped); ) {
            jumped |= next instanceof JumpInsnNode;
            next = next instanceof JumpInsnNode jump ? jump.label : next.getNext();
        }
        return next;
    }

    /** The fallback is the last argument, so the instruction before the call makes it, unless branches meet there. */
    private Optional<JavaType> fallbackOf(Member method, MethodInsnNode call) {
        AbstractInsnNode before = call.getPrevious();
        while (before.getOpcode() < 0 && before.getType() != AbstractInsnNode.FRAME) {
            before = before.getPrevious();
        }
        if (before instanceof MethodInsnNode made) {
            return made.name.equals("<init>") ? Optional.of(JavaType.named(made.owner)) : resultOf(made);
        } else if (before instanceof TypeInsnNode cast && cast.getOpcode() == Opcodes.CHECKCAST) {
            return Optional.of(cast.desc).filter(name -> !name.startsWith("[")).map(JavaType::named);
        } else if (before instanceof VarInsnNode load && load.getOpcode() == Opcodes.ALOAD) {
            return parameterOf(method, load.var);
        }
        return fieldOf(before, Opcodes.GETSTATIC, Opcodes.GETFIELD)
                .map(field -> Signature.of(field).type());
    }

    private Optional<JavaType> resultOf(MethodInsnNode call) {
        return hierarchy.ancestry(call.owner).stream()
                .flatMap(Member::allOf)
                .filter(each ->
                        each.name().equals(call.name) && each.descriptor().equals(call.desc))
                .findFirst()
                .map(callee -> Signature.of(callee).type());
    }

    private static Optional<JavaType> parameterOf(Member method, int slot) {
        List<JavaType> declared = Signature.of(method).parameters();
        int at = method.isStatic() ? 0 : 1;
        // A constructor's signature leaves out the parameters that the compiler adds.
        for (int i = 0; declared.size() == method.parameters().size() && i < declared.size(); i++) {
            if (at == slot) {
                return Optional.of(declared.get(i));
            }
            at += method.parameters().get(i).getSize();
        }
        return Optional.empty();
    }

    private Optional<Member> fieldOf(AbstractInsnNode instruction, int ofClass, int ofInstance) {
        return instruction instanceof FieldInsnNode access
                        && (access.getOpcode() == ofClass || access.getOpcode() == ofInstance)
                ? hierarchy.field(access.owner, access.name, access.desc)
                : Optional.empty();
    }

    private static boolean isKnown(JavaType type) {
        return (type.is(JavaType.Kind.CLASS) || type.is(JavaType.Kind.ARRAY) || type.is(JavaType.Kind.PRIMITIVE))
                && type.parts().stream().allMatch(KeyPlanner::isKnown);
    }

    /** Whether its values may be among those that memory has a form of its own for. */
    private boolean mayNeedNoCodec(JavaType type) {
        if (type.is(JavaType.Kind.ARRAY)) {
            return type.part().name().equals("B");
        }
        return Primitives.inBox(type.name()).isPresent()
                || hierarchy.isSubtype("java/lang/String", type.name())
                || hierarchy.isSubtype("java/lang/Integer", type.name());
    }
}
