package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Finds what one hook can do to its behaviour's fields on a client, through the class's own methods and lambdas. */
final class ChangeFinder {
    enum Kind {
        ASSIGNED,
        CHANGED_IN_PLACE,
        /** The field's object was given to code outside the class, which may or may not change it. */
        PASSED_ON
    }

    /** An instruction in a class that is being woven. */
    record Site(ClassNode type, AbstractInsnNode instruction) {}

    /** {@code site} is the last one on the way to the change, or null if the whole way is a library's code. */
    record Change(Member field, Kind kind, @Nullable Site site) {}

    private record Invocation(MethodNode code, List<Value> arguments, boolean hasSite) {}

    private static final String NETWORK = "dev/scenewire/net/Network";

    // These bound the stack and the time that generated or recursive code can take.
    private static final int MOST_DEPTH = 64;
    private static final int MOST_INVOCATIONS = 10_000;

    private final BehaviourClass behaviour;
    private final Hierarchy hierarchy;
    private final Value replaying;
    private final Set<Change> changes = new LinkedHashSet<>();
    private final Map<Invocation, Value> results = new HashMap<>();
    private int depth;

    /** {@code replaying} is what {@code isReplaying()} returns. */
    ChangeFinder(BehaviourClass behaviour, Hierarchy hierarchy, Value replaying) {
        this.behaviour = behaviour;
        this.hierarchy = hierarchy;
        this.replaying = replaying;
    }

    Set<Change> changesOf(Member hook) throws AnalyzerException {
        follow(hook, padded(List.of(new Value.This()), hook.descriptor(), true), null);
        return changes;
    }

    /** {@code holder} is the object whose field it is, and any value for a static field. */
    Value read(FieldInsnNode access, Value holder) {
        Type type = Type.getType(access.desc);
        if (type.getSort() < Type.ARRAY) {
            return Value.unknown(type);
        } else if (access.getOpcode() == Opcodes.GETSTATIC || holder instanceof Value.This) {
            return behaviour.field(access).<Value>map(Value.Contents::new).orElse(Value.unknown());
        }
        return holder instanceof Value.Contents && !isBehaviour(access.owner) ? holder : Value.unknown();
    }

    void write(FieldInsnNode access, Value holder, @Nullable Site site) {
        if (access.getOpcode() == Opcodes.PUTSTATIC || holder instanceof Value.This) {
            behaviour.field(access).ifPresent(field -> changes.add(new Change(field, Kind.ASSIGNED, site)));
        } else if (!isBehaviour(access.owner)) {
            note(holder, Kind.CHANGED_IN_PLACE, site);
        }
    }

    void note(Value object, Kind kind, @Nullable Site site) {
        if (object instanceof Value.Contents contents) {
            changes.add(new Change(contents.field(), kind, site));
        }
    }

    /** Returns what is known of the call's result. */
    Value call(MethodInsnNode call, List<Value> operands, @Nullable Site site) throws AnalyzerException {
        boolean onNetwork = call.owner.equals(NETWORK);
        String method = call.name + call.desc;
        if (method.equals("isHost()Z") && (onNetwork || isBehaviour(call.owner))) {
            return new Value.Flag(false);
        } else if (onNetwork && method.equals("isReplaying()Z")) {
            return replaying;
        } else if (onNetwork && call.name.equals("asSeenBy")) {
            return Value.unknown();
        }
        boolean onThis = call.getOpcode() == Opcodes.INVOKESTATIC || operands.get(0) instanceof Value.This;
        Optional<Member> target = onThis ? behaviour.target(call) : Optional.empty();
        if (target.isEmpty()) {
            callOutside(call, operands, site);
        } else if (!NetworkNames.isNetworked(target.get())) {
            // An @Rpc method is left out, since a replay makes no calls.
            return follow(target.get(), operands, site);
        }
        return Value.unknown(Type.getReturnType(call.desc));
    }

    private void callOutside(MethodInsnNode call, List<Value> operands, @Nullable Site site) throws AnalyzerException {
        Mutators.changedOperand(call, hierarchy)
                .ifPresent(index -> note(operands.get(index), Kind.CHANGED_IN_PLACE, site));
        for (Value operand : operands) {
            note(operand, Kind.PASSED_ON, site);
            if (operand instanceof Value.Lambda lambda && lambda.body().getTag() != Opcodes.H_NEWINVOKESPECIAL) {
                // Whoever is given a lambda is taken to run it.
                MethodInsnNode body = callOf(lambda.body());
                call(body, padded(lambda.captured(), body.desc, body.getOpcode() != Opcodes.INVOKESTATIC), site);
            }
        }
    }

    private Value follow(Member method, List<Value> arguments, @Nullable Site caller) throws AnalyzerException {
        Value unknown = Value.unknown(method.type());
        MethodNode code = behaviour.codeOf(method).orElse(null);
        if (code == null || depth == MOST_DEPTH || results.size() == MOST_INVOCATIONS) {
            return unknown;
        }
        Invocation invocation = new Invocation(code, arguments, caller != null);
        Value earlier = results.putIfAbsent(invocation, unknown);
        if (earlier != null) {
            return earlier;
        }
        boolean own = hierarchy.isOwn(method.owner().name);
        ValueInterpreter interpreter = new ValueInterpreter(this, own ? method.owner() : null, caller);
        depth++;
        new ControlFlow(code, interpreter).run(arguments);
        depth--;
        Value result = interpreter.returned().orElse(unknown);
        results.put(invocation, result);
        return result;
    }

    private boolean isBehaviour(String type) {
        return hierarchy.isSubtype(type, BehaviourClass.BEHAVIOUR);
    }

    /** All of a method's operands, of which only the first are known. */
    private static List<Value> padded(List<Value> first, String descriptor, boolean hasReceiver) {
        List<Value> all = new ArrayList<>(hasReceiver ? List.of(Value.unknown()) : List.of());
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            all.add(Value.unknown(parameter));
        }
        for (int i = 0; i < first.size(); i++) {
            all.set(i, first.get(i));
        }
        return all;
    }

    private static MethodInsnNode callOf(Handle handle) {
        int opcode = switch (handle.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        return new MethodInsnNode(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
    }
}
