package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the expressions that build a member's types. They live in its own class, which may use a private record. */
final class WireTypeCode {
    static final Type VALUE_TYPE = Type.getObjectType("dev/scenewire/internal/wire/ValueType");

    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Object[].class);
    private static final Type STRING = Type.getType(String.class);
    private static final Type FUNCTION = Type.getType(Function.class);
    private static final Handle LAMBDA = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/LambdaMetafactory",
            "metafactory",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
                    + "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)"
                    + "Ljava/lang/invoke/CallSite;",
            false);

    private final ClassNode owner;
    private final Map<String, Integer> records = new HashMap<>();

    WireTypeCode(ClassNode owner) {
        this.owner = owner;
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
            build(code, "codec", STRING, Type.getObjectType("dev/scenewire/net/Codec"));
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
        int number = records.computeIfAbsent(record.name, unused -> addRecordMethods(components, records.size()));
        code.aconst(components.fields().stream()
                .map(Member::name)
                .collect(Collectors.joining(", ", JavaType.simpleName(record.name) + "(", ")")));
        pushAll(code, components.parts());
        pushFunction(code, WovenNames.splitter(number), Type.getMethodType(OBJECTS, OBJECT));
        pushFunction(code, WovenNames.joiner(number), Type.getMethodType(OBJECT, OBJECTS));
        build(code, "record", STRING, Type.getType("[" + VALUE_TYPE), FUNCTION, FUNCTION);
    }

    private int addRecordMethods(WireType.Components components, int number) {
        ClassNode record = components.type();
        List<Member> fields = components.fields();
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        Type type = Type.getObjectType(record.name);
        Code.method(
                owner,
                access,
                WovenNames.splitter(number),
                Type.getMethodDescriptor(OBJECTS, OBJECT),
                code -> code.arrayOf(OBJECT, fields, field -> {
                    code.load(0, OBJECT);
                    code.checkcast(type);
                    code.invokevirtual(record.name, field.name(), "()" + field.descriptor(), false);
                    code.convert(field.type(), OBJECT);
                }));
        Code.method(owner, access, WovenNames.joiner(number), Type.getMethodDescriptor(OBJECT, OBJECTS), code -> {
            code.anew(type);
            code.dup();
            for (int i = 0; i < fields.size(); i++) {
                code.load(0, OBJECT);
                code.iconst(i);
                code.aload(OBJECT);
                code.convert(OBJECT, fields.get(i).type());
            }
            code.invokespecial(record.name, "<init>", components.constructor(), false);
        });
        return number;
    }

    /** What javac writes for a method reference, so shrinkers and other compilers know it. */
    private void pushFunction(Code code, String method, Type type) {
        code.visitInvokeDynamicInsn(
                "apply",
                Type.getMethodDescriptor(FUNCTION),
                LAMBDA,
                Type.getMethodType(OBJECT, OBJECT),
                new Handle(Opcodes.H_INVOKESTATIC, owner.name, method, type.getDescriptor(), false),
                type);
    }

    private static void build(Code code, String factory, Type... parameters) {
        code.invokestatic(NetworkNames.VALUE_TYPES, factory, Type.getMethodDescriptor(VALUE_TYPE, parameters), false);
    }
}
