package dev.scenewire.weaver.internal.emit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a behaviour class a loop of its own for each update callback that it declares. A loop that all classes shared would
 * make a virtual call for each behaviour, whereas here the JIT compiler sees one receiver and inlines it.
 */
public final class UpdateLoops {
    private static final Map<String, String> BY_CALLBACK = Map.of(
            "onUpdate(F)V",
            "scenewire$update",
            "onFixedUpdate(F)V",
            "scenewire$fixedUpdate",
            "onPreRender()V",
            "scenewire$preRender");

    private static final Type OBJECT = Code.OBJECT_TYPE;
    private static final Type THROWABLE = Type.getType(Throwable.class);
    private static final Type LIST = Type.getType("[" + RuntimeTypes.BEHAVIOUR);
    private static final String DESCRIPTOR = Type.getMethodDescriptor(
            Type.INT_TYPE, LIST, Type.INT_TYPE, Type.INT_TYPE, Type.FLOAT_TYPE, RuntimeTypes.UPDATE_FAILURES);

    private static final int MEMBERS = 1;
    private static final int INDEX = 2;
    private static final int END = 3;
    private static final int DT = 4;
    private static final int FAILURES = 5;
    private static final int MEMBER = 6;
    private static final int FAILURE = 7;

    private UpdateLoops() {}

    /** Returns whether the class declares such a callback. */
    public static boolean add(ClassNode behaviour) {
        List<MethodNode> callbacks = behaviour.methods.stream()
                .filter(method ->
                        BY_CALLBACK.containsKey(method.name + method.desc) && (method.access & Opcodes.ACC_BRIDGE) == 0)
                .toList();
        for (MethodNode callback : callbacks) {
            String name = Objects.requireNonNull(BY_CALLBACK.get(callback.name + callback.desc));
            Code.method(
                    behaviour,
                    Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC,
                    name,
                    DESCRIPTOR,
                    code -> writeLoop(code, behaviour, callback));
        }
        return !callbacks.isEmpty();
    }

    private static void writeLoop(Code code, ClassNode behaviour, MethodNode callback) {
        Type self = Type.getObjectType(behaviour.name);
        Label test = new Label();
        Label call = new Label();
        Label called = new Label();
        Label failed = new Label();
        Label next = new Label();
        Label done = new Label();
        code.visitTryCatchBlock(call, called, failed, THROWABLE.getInternalName());

        code.markWithSameFrame(test);
        code.load(INDEX, Type.INT_TYPE);
        code.load(END, Type.INT_TYPE);
        code.ificmpge(done);
        code.load(MEMBERS, OBJECT);
        code.load(INDEX, Type.INT_TYPE);
        code.aload(OBJECT);
        code.store(MEMBER, OBJECT);
        code.load(MEMBER, OBJECT);
        code.ifnull(next);
        code.load(MEMBER, OBJECT);
        code.instanceOf(self);
        code.ifeq(done);

        code.mark(call);
        code.load(MEMBER, OBJECT);
        code.checkcast(self);
        if (Type.getArgumentCount(callback.desc) > 0) {
            code.load(DT, Type.FLOAT_TYPE);
        }
        code.invokevirtual(behaviour.name, callback.name, callback.desc, false);
        code.mark(called);
        code.goTo(next);

        code.mark(failed);
        Object[] locals = {
            behaviour.name,
            LIST.getDescriptor(),
            Opcodes.INTEGER,
            Opcodes.INTEGER,
            Opcodes.FLOAT,
            RuntimeTypes.UPDATE_FAILURES.getInternalName(),
            RuntimeTypes.BEHAVIOUR.getInternalName()
        };
        code.visitFrame(Opcodes.F_FULL, locals.length, locals, 1, new Object[] {THROWABLE.getInternalName()});
        code.store(FAILURE, OBJECT);
        code.load(FAILURES, OBJECT);
        code.load(MEMBER, OBJECT);
        code.load(FAILURE, OBJECT);
        code.callInterface(RuntimeTypes.UPDATE_FAILURES, "failed", RuntimeTypes.BEHAVIOUR, THROWABLE);

        code.mark(next);
        code.visitFrame(Opcodes.F_CHOP, 1, null, 0, null);
        code.iinc(INDEX, 1);
        code.goTo(test);

        code.markWithSameFrame(done);
        code.load(INDEX, Type.INT_TYPE);
    }
}
