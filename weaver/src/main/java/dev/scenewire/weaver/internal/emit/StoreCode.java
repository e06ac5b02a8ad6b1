package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Callee;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The innermost write of a field. For {@code @Sync} and {@code @Change} it is a test of authority, a store, a compare, a
 * dirty bit and a call, as far as each applies, with nothing allocated.
 */
final class StoreCode {
    private static final Type TRACKER = RuntimeTypes.CHANGE_TRACKER;

    private StoreCode() {}

    static void store(Code code, Plan plan, Code.Local now) {
        Member field = plan.member();
        Shared.Field synced = plan.syncedField().orElse(null);
        if (synced == null && plan.hook().isEmpty()) {
            code.write(field, now);
            return;
        }
        Label done = new Label();
        if (synced != null && synced.role().isInput()) {
            storeInput(code, field, synced, now, done);
        } else {
            storeState(code, plan, synced, now, done);
        }
        code.mark(done);
        // Only the return follows, so the frame needs no locals.
        code.visitFrame(Opcodes.F_FULL, 0, new Object[0], 0, new Object[0]);
    }

    private static void storeInput(Code code, Member field, Shared.Field input, Code.Local now, Label done) {
        code.loadTargetOf(field);
        aboutField(code, field, input);
        code.callStatic(
                TRACKER,
                "mayWriteInput",
                Type.BOOLEAN_TYPE,
                RuntimeTypes.BEHAVIOUR,
                TRACKER,
                Type.INT_TYPE,
                Type.INT_TYPE);
        code.ifeq(done);
        code.write(field, now);
        if (input.role() == Shared.Role.PULSE) {
            code.loadTargetOf(field);
            code.callStatic(RuntimeTypes.CALL_ROUTER, "pulseWritten", Type.VOID_TYPE, RuntimeTypes.BEHAVIOUR);
        }
    }

    /** A client's prediction marks nothing. The runtime runs the hook of a query field, as it compares that anyway. */
    private static void storeIfPredicting(Code code, Plan plan, Shared.Field synced, Code.Local now, Label done) {
        Member field = plan.member();
        Label otherwise = new Label();
        Descriptor.pushTrackerAndHandle(code, field.owner());
        code.callStatic(TRACKER, "predicts", Type.BOOLEAN_TYPE, TRACKER, Type.INT_TYPE);
        code.ifeq(otherwise);
        Code.Local before = exchange(code, field, now);
        plan.hook().filter(unused -> !synced.query()).ifPresent(hook -> {
            jumpIfEqual(code, before, now, true, done);
            Descriptor.pushTracker(code, field.owner());
            code.callStatic(TRACKER, "isReplaying", Type.BOOLEAN_TYPE, TRACKER);
            code.ifne(done);
            callHook(code, field, hook, List.of(before, now));
        });
        code.goTo(done);
        code.markWithSameFrame(otherwise);
    }

    /** Stores the value, and returns the local that has what the field held. */
    private static Code.Local exchange(Code code, Member field, Code.Local now) {
        Code.Local before =
                new Code.Local(field.type(), now.slot() + field.type().getSize());
        code.read(field, field.owner());
        code.store(before.slot(), before.type());
        code.write(field, now);
        return before;
    }

    private static void storeState(Code code, Plan plan, Shared.@Nullable Field synced, Code.Local now, Label done) {
        Member field = plan.member();
        if (synced != null && synced.role() == Shared.Role.PREDICTED) {
            storeIfPredicting(code, plan, synced, now, done);
        }
        if (synced != null && synced.rewound()) {
            code.loadTargetOf(field);
            Descriptor.pushTracker(code, field.owner());
            code.iconst(synced.number());
            code.callStatic(TRACKER, "requirePresent", Type.VOID_TYPE, RuntimeTypes.BEHAVIOUR, TRACKER, Type.INT_TYPE);
        }
        if (synced != null) {
            code.loadTargetOf(field);
            aboutField(code, field, synced);
            code.iconst(synced.fromOwner() ? 1 : 0);
            code.callStatic(
                    TRACKER,
                    "mayWrite",
                    Type.BOOLEAN_TYPE,
                    RuntimeTypes.BEHAVIOUR,
                    TRACKER,
                    Type.INT_TYPE,
                    Type.INT_TYPE,
                    Type.BOOLEAN_TYPE);
            code.ifeq(done);
        }
        Code.Local before = exchange(code, field, now);
        if (synced != null && synced.fromOwner() && synced.refers()) {
            aboutField(code, field, synced);
            code.load(now);
            tellTracker(code, "assigned", Code.OBJECT_TYPE);
        }
        jumpIfEqual(code, before, now, plan.hook().isPresent(), done);
        if (synced != null) {
            markDirty(code, field, synced, before, now);
        }
        plan.hook().ifPresent(hook -> callHook(code, field, hook, List.of(before, now)));
    }

    static void callHook(Code code, Member field, Callee hook, List<Code.Local> beforeAndNow) {
        code.loadTargetOf(hook.method());
        code.pass(hook.method().parameters().isEmpty() ? List.of() : beforeAndNow, hook, 0);
        code.call(hook, field.owner());
        code.convert(hook.method().type(), Type.VOID_TYPE);
    }

    private static void markDirty(Code code, Member field, Shared.Field synced, Code.Local before, Code.Local now) {
        aboutField(code, field, synced);
        if (synced.query()) {
            tellTracker(code, "replaced");
        } else if (synced.type() instanceof WireType.Primitive primitive && primitive.step() != 0) {
            for (Code.Local value : List.of(before, now)) {
                code.load(value);
                code.cast(value.type(), Type.DOUBLE_TYPE);
            }
            code.dconst(primitive.step());
            tellTracker(code, "moved", Type.DOUBLE_TYPE, Type.DOUBLE_TYPE, Type.DOUBLE_TYPE);
        } else {
            tellTracker(code, "changed");
        }
    }

    private static void aboutField(Code code, Member field, Shared.Field synced) {
        Descriptor.pushTrackerAndHandle(code, field.owner());
        code.iconst(synced.number());
    }

    /** Calls a method that takes what {@link #aboutField} has pushed, and then these. */
    private static void tellTracker(Code code, String method, Type... more) {
        Stream<Type> parameters = Stream.concat(Stream.of(TRACKER, Type.INT_TYPE, Type.INT_TYPE), Stream.of(more));
        code.callStatic(TRACKER, method, Type.VOID_TYPE, parameters.toArray(Type[]::new));
    }

    /** A hook compares floats as their boxes do. With none, raw bits are quicker, and at worst send a NaN again. */
    private static void jumpIfEqual(Code code, Code.Local before, Code.Local now, boolean hooked, Label target) {
        for (Code.Local value : List.of(before, now)) {
            code.load(value);
            code.fractionToBits(value.type(), !hooked);
        }
        if (!Primitives.includes(now.type())) {
            code.invokestatic("java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", false);
            code.ifne(target);
        } else if (now.type().getSize() == 2) {
            code.lcmp();
            code.ifeq(target);
        } else {
            code.ificmpeq(target);
        }
    }
}
