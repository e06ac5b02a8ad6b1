package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the methods that take a record apart and make one, once in each class that has a use for them. */
public final class RecordMethods {
    static final Type FUNCTION = Type.getType(Function.class);

    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Object[].class);
    private static final Handle LAMBDA = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/LambdaMetafactory",
            "metafactory",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
                    + "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)"
                    + "Ljava/lang/invoke/CallSite;",
            false);

    private final ClassNode owner;
    private final Map<String, Integer> numbers = new HashMap<>();

    public RecordMethods(ClassNode owner) {
        this.owner = owner;
    }

    /** Leaves the two as functions on the stack. */
    void push(Code code, WireType.Components components) {
        int number = numbers.computeIfAbsent(components.type().name, unused -> add(components, numbers.size()));
        pushFunction(code, WovenNames.splitter(number), Type.getMethodType(OBJECTS, OBJECT));
        pushFunction(code, WovenNames.joiner(number), Type.getMethodType(OBJECT, OBJECTS));
    }

    private int add(WireType.Components components, int number) {
        ClassNode record = components.type();
        List<Member> fields = components.fields();
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        Type type = Type.getObjectType(record.name);
        Code.method(owner, access, WovenNames.splitter(number), Type.getMethodDescriptor(OBJECTS, OBJECT), code -> {
            code.load(0, OBJECT);
            code.checkcast(type);
            code.store(0, type);
            code.arrayOf(OBJECT, fields, field -> {
                code.load(0, type);
                code.invokevirtual(record.name, field.name(), "()" + field.descriptor(), false);
                code.convert(field.type(), OBJECT);
            });
        });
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
                new Handle(Opcodes.H_INVOKESTATIC, owner.name, method, type.getDescriptor(), Access.isInterface(owner)),
                type);
    }
}
