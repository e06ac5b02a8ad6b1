package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Type;

/** Writes the straight-line code that copies a class's predicted primitives, and its inputs, to and from an array. */
final class FrameCopies {
    private static final List<Type> PARAMETERS = List.of(Type.getType(long[].class), Type.INT_TYPE);
    private static final int ARRAY = 1;
    private static final int START = 2;
    private static final int VALUE = 3;

    private FrameCopies() {}

    static void write(Descriptor descriptor, List<Plan> plans) {
        write(descriptor, "Predicted", primitivesOf(plans, role -> role == Shared.Role.PREDICTED));
        write(descriptor, "Inputs", primitivesOf(plans, Shared.Role::isInput));
    }

    private static List<Member> primitivesOf(List<Plan> plans, Predicate<Shared.Role> wanted) {
        return plans.stream()
                .filter(plan -> plan.syncedField()
                        .map(Shared.Field::role)
                        .filter(wanted)
                        .isPresent())
                .map(Plan::member)
                .filter(field -> Primitives.includes(field.type()))
                .toList();
    }

    private static void write(Descriptor descriptor, String group, List<Member> fields) {
        if (fields.isEmpty()) {
            return;
        }
        descriptor.forward("save" + group, Type.VOID_TYPE, PARAMETERS, code -> {
            for (int i = 0; i < fields.size(); i++) {
                Member field = fields.get(i);
                pushElement(code, i);
                code.read(field, field.owner());
                PrimitiveCode.toRawBits(code, field.type());
                code.astore(Type.LONG_TYPE);
            }
        });
        descriptor.forward("load" + group, Type.VOID_TYPE, PARAMETERS, code -> {
            for (int i = 0; i < fields.size(); i++) {
                Member field = fields.get(i);
                pushElement(code, i);
                code.aload(Type.LONG_TYPE);
                PrimitiveCode.fromBits(code, field.type());
                code.store(VALUE, field.type());
                code.write(field, new Code.Local(field.type(), VALUE));
            }
        });
    }

    private static void pushElement(Code code, int position) {
        code.load(ARRAY, Code.OBJECT_TYPE);
        code.load(START, Type.INT_TYPE);
        code.iconst(position);
        code.add(Type.INT_TYPE);
    }
}
