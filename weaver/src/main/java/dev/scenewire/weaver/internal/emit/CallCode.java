package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Moves a call's arguments between locals, the runtime's {@code Arguments} and the wire, with no boxing. */
final class CallCode {
    private static final Type OBJECT = Code.OBJECT_TYPE;

    // The locals of the descriptor's methods that write and read arguments.
    private static final int ARGUMENTS = 1;
    private static final int BYTES = 3;

    private CallCode() {}

    /** An {@code @Rpc}'s layer. It hands the call to the runtime, which resumes at {@code body} wherever the call is due. */
    static void route(Code code, ClassNode owner, int number, List<Code.Local> locals, MethodNode body) {
        Code.Local last = locals.get(locals.size() - 1);
        int arguments = last.slot() + last.type().getSize();
        Label routed = new Label();
        Type result = Type.getReturnType(body.desc);
        boolean replies = result.equals(RuntimeTypes.REPLY);
        code.load(0, OBJECT);
        Descriptor.pushTracker(code, owner);
        code.iconst(number);
        code.callStatic(
                RuntimeTypes.CALL_ROUTER,
                "begin",
                RuntimeTypes.ARGUMENTS,
                RuntimeTypes.BEHAVIOUR,
                RuntimeTypes.CHANGE_TRACKER,
                Type.INT_TYPE);
        code.store(arguments, OBJECT);
        code.load(arguments, OBJECT);
        code.ifnonnull(routed);
        locals.forEach(code::load);
        code.invokestatic(owner.name, body.name, body.desc, false);
        if (replies) {
            code.load(0, OBJECT);
            code.callStatic(RuntimeTypes.CALL_ROUTER, "unrouted", result, result, RuntimeTypes.BEHAVIOUR);
        }
        code.areturn(result);

        code.mark(routed);
        code.visitFrame(Opcodes.F_APPEND, 1, new Object[] {RuntimeTypes.ARGUMENTS.getInternalName()}, 0, null);
        for (int i = 1; i < locals.size(); i++) {
            code.load(arguments, OBJECT);
            code.iconst(i - 1);
            code.load(locals.get(i));
            set(code, locals.get(i).type());
        }
        code.load(0, OBJECT);
        Descriptor.pushTrackerAndHandle(code, owner);
        code.load(arguments, OBJECT);
        code.callStatic(
                RuntimeTypes.CALL_ROUTER,
                replies ? "ask" : "end",
                result,
                RuntimeTypes.BEHAVIOUR,
                RuntimeTypes.CHANGE_TRACKER,
                Type.INT_TYPE,
                RuntimeTypes.ARGUMENTS);
    }

    /** Runs a body on the behaviour in local 0, with the arguments in local 2. */
    static void invoke(Code code, Member method, MethodNode body) {
        code.load(0, OBJECT);
        for (int i = 0; i < method.parameters().size(); i++) {
            code.load(2, OBJECT);
            get(code, i, method.parameters().get(i));
        }
        code.invokestatic(method.owner().name, body.name, body.desc, false);
        if (method.type().equals(RuntimeTypes.REPLY)) {
            code.load(2, OBJECT);
            code.swap();
            code.callVirtual(RuntimeTypes.ARGUMENTS, "setReply", Type.VOID_TYPE, RuntimeTypes.REPLY);
        }
    }

    static void writeArguments(Code code, Plan plan) {
        List<WireType> types = typesOf(plan);
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i) instanceof WireType.Primitive primitive) {
                code.load(BYTES, OBJECT);
                code.load(ARGUMENTS, OBJECT);
                get(code, i, primitive.type());
                PrimitiveCode.write(code, primitive);
            } else {
                pushPositionAndBytes(code, i);
                code.callVirtual(
                        RuntimeTypes.ARGUMENTS, "writeValue", Type.VOID_TYPE, Type.INT_TYPE, RuntimeTypes.OUTPUT);
            }
        }
    }

    static void readArguments(Code code, Plan plan) {
        List<WireType> types = typesOf(plan);
        for (int i = 0; i < types.size(); i++) {
            pushPositionAndBytes(code, i);
            if (types.get(i) instanceof WireType.Primitive primitive) {
                PrimitiveCode.read(code, primitive);
                set(code, primitive.type());
            } else {
                code.callVirtual(
                        RuntimeTypes.ARGUMENTS, "readValue", Type.VOID_TYPE, Type.INT_TYPE, RuntimeTypes.INPUT);
            }
        }
    }

    private static void pushPositionAndBytes(Code code, int position) {
        code.load(ARGUMENTS, OBJECT);
        code.iconst(position);
        code.load(BYTES, OBJECT);
    }

    /** Replaces the arguments on the stack with one of them. */
    private static void get(Code code, int position, Type type) {
        code.iconst(position);
        if (Primitives.includes(type)) {
            code.callVirtual(RuntimeTypes.ARGUMENTS, "bits", Type.LONG_TYPE, Type.INT_TYPE);
            PrimitiveCode.fromBits(code, type);
        } else {
            code.callVirtual(RuntimeTypes.ARGUMENTS, "value", OBJECT, Type.INT_TYPE);
            code.convert(OBJECT, type);
        }
    }

    /** Takes the arguments, a position and a value from the stack. */
    private static void set(Code code, Type type) {
        if (Primitives.includes(type)) {
            PrimitiveCode.toBits(code, type);
            code.callVirtual(RuntimeTypes.ARGUMENTS, "setBits", Type.VOID_TYPE, Type.INT_TYPE, Type.LONG_TYPE);
        } else {
            code.callVirtual(RuntimeTypes.ARGUMENTS, "setValue", Type.VOID_TYPE, Type.INT_TYPE, OBJECT);
        }
    }

    private static List<WireType> typesOf(Plan plan) {
        return ((Shared.Call) plan.shared().orElseThrow()).parameters();
    }
}
