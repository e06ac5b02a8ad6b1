package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Callee;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The store of a {@code @Change} field: a load, a store, a compare and a call, with nothing allocated. */
final class ChangeCode {
    private ChangeCode() {}

    static void store(Code code, Member field, Code.Local now, Callee hook) {
        Type type = field.type();
        Code.Local before = new Code.Local(type, now.slot() + type.getSize());
        code.read(field, field.owner());
        code.store(before.slot(), type);
        code.write(field, now);

        Label unchanged = new Label();
        code.load(before);
        code.load(now);
        jumpIfEqual(code, type, unchanged);
        code.loadTargetOf(hook.method());
        code.pass(hook.method().parameters().isEmpty() ? List.of() : List.of(before, now), hook, 0);
        code.call(hook, field.owner());
        code.convert(hook.method().type(), Type.VOID_TYPE);
        code.mark(unchanged);
        // Only the return follows, so the frame needs no locals.
        code.visitFrame(Opcodes.F_FULL, 0, new Object[0], 0, new Object[0]);
    }

    private static void jumpIfEqual(Code code, Type type, Label target) {
        switch (type.getSort()) {
            case Type.OBJECT, Type.ARRAY -> {
                code.invokestatic("java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", false);
                code.ifne(target);
            }
            case Type.FLOAT, Type.DOUBLE -> {
                String descriptor = Type.getMethodDescriptor(Type.INT_TYPE, type, type);
                code.invokestatic(Primitives.box(type).getInternalName(), "compare", descriptor, false);
                code.ifeq(target);
            }
            case Type.LONG -> {
                code.lcmp();
                code.ifeq(target);
            }
            default -> code.ificmpeq(target);
        }
    }
}
