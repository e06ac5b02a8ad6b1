package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the expressions that build a member's types. They live in its own class, which may use a private record. */
final class WireTypeCode {
    static final Type VALUE_TYPE = Type.getObjectType("dev/scenewire/internal/wire/ValueType");

    private static final Type STRING = Type.getType(String.class);

    private final RecordMethods records;

    WireTypeCode(RecordMethods records) {
        this.records = records;
    }

    void pushAll(Code code, List<WireType> types) {
        code.arrayOf(VALUE_TYPE, types, type -> push(code, type));
    }

    void push(Code code, WireType type) {
        if (type instanceof WireType.Primitive primitive) {
            code.iconst(primitive.type().getDescriptor().charAt(0));
            code.dconst(primitive.step());
            build(code, "primitive", Type.CHAR_TYPE, Type.DOUBLE_TYPE);
        } else if (type instanceof WireType.Constants constants) {
            code.aconst(JavaType.simpleName(constants.type()));
            code.invokestatic(constants.type(), "values", "()[L" + constants.type() + ";", false);
            build(code, "enumeration", STRING, Type.getType(Enum[].class));
        } else if (type instanceof WireType.Reference reference) {
            code.aconst(JavaType.simpleName(reference.type()));
            code.tconst(Type.getObjectType(reference.type()));
            build(code, "reference", STRING, Type.getType(Class.class));
        } else if (type instanceof WireType.Coded coded) {
            code.aconst(coded.typeName() + " by " + JavaType.simpleName(coded.codec()));
            code.anew(Type.getObjectType(coded.codec()));
            code.dup();
            code.invokespecial(coded.codec(), "<init>", "()V", false);
            build(code, "codec", STRING, RuntimeTypes.CODEC);
        } else if (type instanceof WireType.Components components) {
            pushRecord(code, components);
        } else if (type instanceof WireType.Built built) {
            built.parts().forEach(part -> push(code, part));
            String descriptor =
                    "(" + VALUE_TYPE.getDescriptor().repeat(built.parts().size()) + ")" + VALUE_TYPE;
            code.invokestatic(built.owner(), built.factory(), descriptor, false);
        }
    }

    private void pushRecord(Code code, WireType.Components components) {
        ClassNode record = components.type();
        code.aconst(components.fields().stream()
                .map(Member::name)
                .collect(Collectors.joining(", ", JavaType.simpleName(record.name) + "(", ")")));
        pushAll(code, components.parts());
        records.push(code, components);
        build(code, "record", STRING, Type.getType("[" + VALUE_TYPE), RecordMethods.FUNCTION, RecordMethods.FUNCTION);
    }

    private static void build(Code code, String factory, Type... parameters) {
        code.invokestatic(NetworkNames.VALUE_TYPES, factory, Type.getMethodDescriptor(VALUE_TYPE, parameters), false);
    }
}
