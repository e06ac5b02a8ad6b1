package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.Callee;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.ClassNode;

/** The body of one method, with the conversions and calls that javac would write. */
final class Code extends InstructionAdapter {

    /** A local variable. */
    record Local(Type type, int slot) {}

    Code(MethodVisitor method) {
        super(Opcodes.ASM9, method);
    }

    /** Adds a whole method, which returns what {@code body} leaves on the stack. */
    static void method(ClassVisitor visitor, int access, String name, String descriptor, Consumer<Code> body) {
        Code code = new Code(visitor.visitMethod(access, name, descriptor, null, null));
        body.accept(code);
        code.finish(Type.getReturnType(descriptor));
    }

    /** The locals that hold these parameters, where the first is in slot {@code from}. */
    static List<Local> locals(List<Type> types, int from) {
        List<Local> locals = new ArrayList<>();
        int slot = from;
        for (Type type : types) {
            locals.add(new Local(type, slot));
            slot += type.getSize();
        }
        return locals;
    }

    void load(Local local) {
        load(local.slot, local.type);
    }

    void finish(Type result) {
        areturn(result);
        visitMaxs(0, 0);
    }

    /** Converts the value on the stack. No value counts as null. */
    void convert(Type from, Type to) {
        if (to.getSort() == Type.VOID) {
            discard(from);
        } else if (from.getSort() == Type.VOID) {
            aconst(null);
        } else if (Primitives.includes(to)) {
            Type primitive = Primitives.includes(from) ? from : unbox(from, to);
            // All that is narrower than an int already is one on the stack.
            if (to.getSort() > Type.INT) {
                cast(primitive, to);
            }
        } else if (Primitives.includes(from)) {
            Type box = Primitives.box(from);
            invokestatic(box.getInternalName(), "valueOf", Type.getMethodDescriptor(box, from), false);
        } else if (!from.equals(to) && !to.equals(OBJECT_TYPE)) {
            checkcast(to);
        }
    }

    /** Turns a float or double on the stack into its bits, where all NaNs are one unless {@code raw}. Others stay. */
    void fractionToBits(Type type, boolean raw) {
        if (type.getSort() == Type.FLOAT) {
            invokestatic("java/lang/Float", raw ? "floatToRawIntBits" : "floatToIntBits", "(F)I", false);
        } else if (type.getSort() == Type.DOUBLE) {
            invokestatic("java/lang/Double", raw ? "doubleToRawLongBits" : "doubleToLongBits", "(D)J", false);
        }
    }

    void bitsToFraction(Type type) {
        if (type.getSort() == Type.FLOAT) {
            invokestatic("java/lang/Float", "intBitsToFloat", "(I)F", false);
        } else if (type.getSort() == Type.DOUBLE) {
            invokestatic("java/lang/Double", "longBitsToDouble", "(J)D", false);
        }
    }

    /** Leaves a new array on the stack. {@code push} leaves one item there. */
    <T> void arrayOf(Type elementType, List<T> items, Consumer<T> push) {
        iconst(items.size());
        newarray(elementType);
        for (int i = 0; i < items.size(); i++) {
            dup();
            iconst(i);
            push.accept(items.get(i));
            astore(elementType);
        }
    }

    /** Passes locals for the callee's parameters from number {@code first} on. */
    void pass(List<Local> arguments, Callee callee, int first) {
        List<Type> parameters = callee.method().parameters();
        int typed = parameters.size() - first - (callee.collectsArguments() ? 1 : 0);
        for (int i = 0; i < typed; i++) {
            pass(arguments.get(i), parameters.get(first + i));
        }
        if (callee.collectsArguments()) {
            collect(arguments, typed);
        }
    }

    /** Calls from within the class {@code caller}. Its target and arguments are on the stack. */
    void call(Callee callee, ClassNode caller) {
        Member method = callee.method();
        boolean inInterface = Access.isInterface(callee.via());
        int opcode = inInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        if (method.isStatic()) {
            opcode = Opcodes.INVOKESTATIC;
        } else if (method.is(Opcodes.ACC_PRIVATE) && method.owner().name.equals(caller.name)) {
            opcode = Opcodes.INVOKESPECIAL;
        }
        visitMethodInsn(opcode, callee.via().name, method.name(), method.descriptor(), inInterface);
    }

    /** Calls one of the runtime's helpers. They are static, so that a mocking library does not replace them in a mock. */
    void callStatic(Type owner, String name, Type result, Type... parameters) {
        invokestatic(owner.getInternalName(), name, Type.getMethodDescriptor(result, parameters), false);
    }

    void callVirtual(Type owner, String name, Type result, Type... parameters) {
        invokevirtual(owner.getInternalName(), name, Type.getMethodDescriptor(result, parameters), false);
    }

    /** For a method that returns nothing. */
    void callInterface(Type owner, String name, Type... parameters) {
        invokeinterface(owner.getInternalName(), name, Type.getMethodDescriptor(Type.VOID_TYPE, parameters));
    }

    /** Hands an override's parameters, which it returns, to the method that it overrides. */
    List<Local> callSuper(ClassNode caller, String name, String descriptor) {
        List<Local> parameters = locals(List.of(Type.getArgumentTypes(descriptor)), 1);
        load(0, OBJECT_TYPE);
        parameters.forEach(this::load);
        invokespecial(caller.superName, name, descriptor, false);
        return parameters;
    }

    /** Places a jump's target, where the stack is empty and only the parameters are needed. */
    void markWithSameFrame(Label target) {
        mark(target);
        visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    }

    /** Pushes local 0, unless the member is static and needs no target. */
    void loadTargetOf(Member member) {
        if (!member.isStatic()) {
            load(0, OBJECT_TYPE);
        }
    }

    /** Pushes what a field of the target stores, past its wrappers. */
    void read(Member field, ClassNode via) {
        loadTargetOf(field);
        int opcode = field.isStatic() ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
        visitFieldInsn(opcode, via.name, field.name(), field.descriptor());
    }

    /** Stores in a field of the target, past its wrappers. */
    void write(Member field, Local value) {
        loadTargetOf(field);
        load(value);
        int opcode = field.isStatic() ? Opcodes.PUTSTATIC : Opcodes.PUTFIELD;
        visitFieldInsn(opcode, field.owner().name, field.name(), field.descriptor());
    }

    /** A reference only ever widens here, and a cast could name a class that is not accessible. */
    private void pass(Local argument, Type parameter) {
        load(argument);
        if (Primitives.includes(argument.type) || Primitives.includes(parameter)) {
            convert(argument.type, parameter);
        }
    }

    /**
     * Leaves an array of the arguments from number {@code first} on. The escape analysis of Java 17 removes it with its
     * boxes only if those are made before it, and with {@code new}: one from {@code valueOf} might be the cache's.
     */
    private void collect(List<Local> arguments, int first) {
        int free = arguments.stream()
                .mapToInt(local -> local.slot + local.type.getSize())
                .max()
                .orElse(0);
        List<Local> items = new ArrayList<>();
        for (Local argument : arguments.subList(first, arguments.size())) {
            Type box = Primitives.box(argument.type);
            if (box.equals(argument.type) || argument.type.equals(Type.BOOLEAN_TYPE)) {
                pass(argument, box);
            } else {
                anew(box);
                dup();
                load(argument);
                invokespecial(box.getInternalName(), "<init>", "(" + argument.type + ")V", false);
            }
            store(free, box);
            items.add(new Local(box, free++));
        }
        arrayOf(OBJECT_TYPE, items, this::load);
    }

    private Type unbox(Type from, Type wanted) {
        Type primitive = Primitives.inBox(from.getInternalName()).orElse(wanted);
        Type box = Primitives.box(primitive);
        convert(from, box);
        invokevirtual(
                box.getInternalName(), primitive.getClassName() + "Value", "()" + primitive.getDescriptor(), false);
        return primitive;
    }

    private void discard(Type type) {
        if (type.getSize() == 2) {
            pop2();
        } else if (type.getSize() == 1) {
            pop();
        }
    }
}
