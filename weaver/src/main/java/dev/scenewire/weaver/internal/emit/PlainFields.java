package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes straight-line code to send and receive the commonest fields: exact numbers and booleans among the first 64.
 * The bytes are those of the runtime's {@code PrimitiveType}, which handles these too when they travel with others.
 */
final class PlainFields {
    private static final String PUT = "dev/scenewire/internal/wire/Put";
    private static final String INPUT = "dev/scenewire/internal/wire/Input";
    private static final int ACCESS = Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC;

    /** How {@code Input} names each type. */
    private static final Map<String, String> NAMES =
            Map.of("Z", "Boolean", "B", "Byte", "I", "Int", "J", "Long", "F", "Float", "D", "Double");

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
                && field.type() instanceof WireType.Primitive primitive
                && primitive.step() == 0
                && NAMES.containsKey(primitive.type().getDescriptor());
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
            forEachInMask(code, parameters.get(2), field -> {
                code.load(parameters.get(0));
                code.load(at);
                code.read(field, owner);
                code.invokestatic(PUT, "value", "([BI" + field.descriptor() + ")I", false);
                code.store(at.slot(), at.type());
            });
            code.load(at);
        });
    }

    private void writeReceiver(String name, String descriptor) {
        Code.method(owner, ACCESS, name, descriptor, code -> {
            List<Code.Local> parameters = code.callSuper(owner, name, descriptor);
            forEachInMask(code, parameters.get(1), field -> {
                code.loadTargetOf(field);
                code.load(parameters.get(0));
                code.invokevirtual(INPUT, "read" + NAMES.get(field.descriptor()), "()" + field.descriptor(), false);
                code.putfield(owner.name, field.name(), field.descriptor());
            });
        });
    }

    private void forEachInMask(Code code, Code.Local mask, Consumer<Member> body) {
        for (Plan plan : plain) {
            Label skip = new Label();
            code.load(mask);
            code.lconst(1L << plan.shared().orElseThrow().number());
            code.and(Type.LONG_TYPE);
            code.lconst(0);
            code.lcmp();
            code.ifeq(skip);
            body.accept(plan.member());
            code.markWithSameFrame(skip);
        }
    }
}
