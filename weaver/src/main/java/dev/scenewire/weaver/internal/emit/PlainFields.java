package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes straight-line code to send and receive the commonest fields: exact primitives and enums among the first 64.
 * The bytes are those of the runtime's {@code ValueType}s, which handle these too when they travel with others.
 */
final class PlainFields {
    private static final String PUT = "dev/scenewire/internal/wire/Put";
    private static final String INPUT = "dev/scenewire/internal/wire/Input";
    private static final int ACCESS = Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC;

    private final ClassNode owner;
    private final List<Plan> plain;

    PlainFields(ClassNode owner, List<Plan> plans) {
        this.owner = owner;
        plain = plans.stream()
                .filter(plan -> plan.syncedField().filter(PlainFields::include).isPresent())
                .toList();
    }

    static boolean include(Shared.Field field) {
        return field.number() < Long.SIZE
                && !field.query()
                && (field.type() instanceof WireType.Constants
                        || (field.type() instanceof WireType.Primitive primitive && primitive.step() == 0));
    }

    /** In both methods the ancestors' fields go first, as theirs are the lower bits. */
    void write() {
        if (!plain.isEmpty()) {
            writeSender("scenewire$writePlain", "([BIJ)I");
            writeReceiver("scenewire$readPlain", "(L" + INPUT + ";J)V");
        }
    }

    private void writeSender(String name, String descriptor) {
        Code.method(owner, ACCESS, name, descriptor, code -> {
            List<Code.Local> parameters = code.callSuper(owner, name, descriptor);
            Code.Local at = parameters.get(1);
            code.store(at.slot(), at.type());
            forEachInMask(code, parameters.get(2), (field, number) -> {
                code.load(parameters.get(0));
                code.load(at);
                code.read(field, owner);
                code.invokestatic(PUT, "value", "([BI" + sentAs(field.type()) + ")I", false);
                code.store(at.slot(), at.type());
            });
            code.load(at);
        });
    }

    private void writeReceiver(String name, String descriptor) {
        Code.method(owner, ACCESS, name, descriptor, code -> {
            List<Code.Local> parameters = code.callSuper(owner, name, descriptor);
            forEachInMask(code, parameters.get(1), (field, number) -> {
                code.loadTargetOf(field);
                read(code, field, number, parameters.get(0));
                code.putfield(owner.name, field.name(), field.descriptor());
            });
        });
    }

    private static String sentAs(Type type) {
        return switch (type.getSort()) {
            case Type.OBJECT -> "Ljava/lang/Enum;";
            case Type.SHORT, Type.CHAR -> "I";
            default -> type.getDescriptor();
        };
    }

    private void read(Code code, Member field, int number, Code.Local input) {
        if (field.type().getSort() == Type.OBJECT) {
            code.loadTargetOf(field);
            code.load(input);
            code.iconst(number);
            code.callRuntime("scenewire$read", "(L" + INPUT + ";I)Ljava/lang/Object;");
            code.checkcast(field.type());
        } else {
            String type = field.type().getClassName();
            code.load(input);
            code.invokevirtual(
                    INPUT,
                    "read" + Character.toUpperCase(type.charAt(0)) + type.substring(1),
                    "()" + field.descriptor(),
                    false);
        }
    }

    private void forEachInMask(Code code, Code.Local mask, ObjIntConsumer<Member> body) {
        for (Plan plan : plain) {
            int number = plan.shared().orElseThrow().number();
            Label skip = new Label();
            code.load(mask);
            code.lconst(1L << number);
            code.and(Type.LONG_TYPE);
            code.lconst(0);
            code.lcmp();
            code.ifeq(skip);
            body.accept(plan.member(), number);
            code.markWithSameFrame(skip);
        }
    }
}
