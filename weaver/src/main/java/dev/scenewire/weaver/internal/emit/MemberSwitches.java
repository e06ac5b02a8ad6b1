package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Callee;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the descriptor's methods that reach one synced field or one call by its number. */
final class MemberSwitches {
    private static final Type OBJECT = Code.OBJECT_TYPE;
    private static final Type NUMBER = Type.INT_TYPE;
    private static final List<Type> WITH_VALUE = List.of(NUMBER, Type.LONG_TYPE, OBJECT);
    private static final int BITS_SLOT = 2;
    private static final int VALUE_SLOT = 4;
    private static final int FREE_SLOT = 5;

    private final ClassNode owner;
    private final Descriptor descriptor;
    private final List<Plan> plans;

    MemberSwitches(ClassNode owner, Descriptor descriptor, List<Plan> plans) {
        this.owner = owner;
        this.descriptor = descriptor;
        this.plans = plans;
    }

    /** {@code bodies} has, for each call, the static method that runs it on this peer. */
    void write(Map<Integer, MethodNode> bodies) {
        forward("bits", Type.LONG_TYPE, List.of(NUMBER), MemberSwitches::isPrimitive, (code, plan) -> {
            code.read(plan.member(), owner);
            PrimitiveCode.toBits(code, plan.member().type());
        });
        forward(
                "value",
                OBJECT,
                List.of(NUMBER),
                plan -> plan.member().isField() && !isPrimitive(plan),
                (code, plan) -> code.read(plan.member(), owner));
        forward(
                "store",
                Type.VOID_TYPE,
                WITH_VALUE,
                plan -> plan.syncedField().filter(field -> !field.collection()).isPresent(),
                (code, plan) ->
                        code.write(plan.member(), given(code, plan.member().type())));
        forward("hook", Type.VOID_TYPE, WITH_VALUE, plan -> plan.hook().isPresent(), this::hook);
        forward(
                "validate",
                OBJECT,
                List.of(NUMBER, OBJECT),
                plan -> isValidated(plan) && !isPrimitive(plan),
                this::validate);
        forward(
                "validateBits",
                Type.LONG_TYPE,
                List.of(NUMBER, Type.LONG_TYPE),
                plan -> isValidated(plan) && isPrimitive(plan),
                this::validateBits);
        forward(
                "invoke",
                Type.VOID_TYPE,
                List.of(NUMBER, RuntimeTypes.ARGUMENTS),
                plan -> !plan.member().isField(),
                (code, plan) ->
                        CallCode.invoke(code, plan.member(), Objects.requireNonNull(bodies.get(numberOf(plan)))));
        forEachCall("writeArguments", RuntimeTypes.OUTPUT, CallCode::writeArguments);
        forEachCall("readArguments", RuntimeTypes.INPUT, CallCode::readArguments);
    }

    private void hook(Code code, Plan plan) {
        Member field = plan.member();
        Callee hook = plan.hook().orElseThrow();
        Code.Local before = given(code, field.type());
        Code.Local now =
                new Code.Local(field.type(), before.slot() + field.type().getSize());
        code.read(field, owner);
        code.store(now.slot(), now.type());
        StoreCode.callHook(code, field, hook, List.of(before, now));
    }

    private void validate(Code code, Plan plan) {
        Code.Local proposed = new Code.Local(plan.member().type(), FREE_SLOT);
        code.load(2, OBJECT);
        code.convert(OBJECT, proposed.type());
        code.store(proposed.slot(), proposed.type());
        Type verdict = plan.syncedField().orElseThrow().collection() ? Type.BOOLEAN_TYPE : proposed.type();
        callValidator(code, plan, proposed, verdict);
        code.convert(verdict, OBJECT);
    }

    private void validateBits(Code code, Plan plan) {
        Type type = plan.member().type();
        callValidator(code, plan, given(code, type), type);
        PrimitiveCode.toBits(code, type);
    }

    private void callValidator(Code code, Plan plan, Code.Local proposed, Type verdict) {
        Callee validator = plan.syncedField().flatMap(Shared.Field::validator).orElseThrow();
        code.loadTargetOf(validator.method());
        code.pass(List.of(proposed), validator, 0);
        code.call(validator, owner);
        code.convert(validator.method().type(), verdict);
    }

    /** Moves the value that came as bits or as an object to a local of its own type. */
    private static Code.Local given(Code code, Type type) {
        if (Primitives.includes(type)) {
            code.load(BITS_SLOT, Type.LONG_TYPE);
            PrimitiveCode.fromBits(code, type);
        } else {
            code.load(VALUE_SLOT, OBJECT);
            code.convert(OBJECT, type);
        }
        code.store(FREE_SLOT, type);
        return new Code.Local(type, FREE_SLOT);
    }

    private void forward(
            String name, Type result, List<Type> parameters, Predicate<Plan> needsCase, BiConsumer<Code, Plan> body) {
        List<Plan> cases = plans.stream().filter(needsCase).toList();
        if (!cases.isEmpty()) {
            descriptor.forward(name, result, parameters, code -> writeSwitch(code, 1, cases, result, body));
        }
    }

    /** These touch no member of the class, and so are in the descriptor itself. */
    private void forEachCall(String name, Type bytes, BiConsumer<Code, Plan> body) {
        List<Plan> calls =
                plans.stream().filter(plan -> !plan.member().isField()).toList();
        if (!calls.isEmpty()) {
            Type type = Type.getMethodType(Type.VOID_TYPE, RuntimeTypes.ARGUMENTS, NUMBER, bytes);
            descriptor.override(name, type, code -> writeSwitch(code, 2, calls, Type.VOID_TYPE, body));
        }
    }

    /** The only number that the runtime passes without a case is that of a field with no hook, which does nothing. */
    private static void writeSwitch(
            Code code, int numberSlot, List<Plan> cases, Type result, BiConsumer<Code, Plan> body) {
        Label[] labels = cases.stream().map(unused -> new Label()).toArray(Label[]::new);
        Label other = new Label();
        code.load(numberSlot, NUMBER);
        code.lookupswitch(
                other, cases.stream().mapToInt(MemberSwitches::numberOf).toArray(), labels);
        for (int i = 0; i < labels.length; i++) {
            code.markWithSameFrame(labels[i]);
            body.accept(code, cases.get(i));
            code.areturn(result);
        }
        code.markWithSameFrame(other);
        if (result.equals(Type.LONG_TYPE)) {
            code.lconst(0);
        } else if (result.equals(OBJECT)) {
            code.aconst(null);
        }
    }

    private static boolean isPrimitive(Plan plan) {
        return plan.member().isField() && Primitives.includes(plan.member().type());
    }

    private static boolean isValidated(Plan plan) {
        return plan.syncedField().flatMap(Shared.Field::validator).isPresent();
    }

    private static int numberOf(Plan plan) {
        return plan.shared().orElseThrow().number();
    }
}
