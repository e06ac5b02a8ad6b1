package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.weaver.internal.rollback.ChangeFinder.Site;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Works out the values in one run of a method, and hands its field accesses and calls to the finder. */
final class ValueInterpreter extends Interpreter<Value> {
    private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

    /** Gives the size of each result that is otherwise unknown. */
    private final BasicInterpreter basic = new BasicInterpreter();

    private final ChangeFinder finder;
    private final @Nullable ClassNode type;
    private final @Nullable Site caller;
    private @Nullable Value returned;

    /** {@code type} is the method's class, or null for a library's, whose changes are placed at the {@code caller}. */
    ValueInterpreter(ChangeFinder finder, @Nullable ClassNode type, @Nullable Site caller) {
        super(Opcodes.ASM9);
        this.finder = finder;
        this.type = type;
        this.caller = caller;
    }

    Optional<Value> returned() {
        return Optional.ofNullable(returned);
    }

    @Override
    public Value newValue(@Nullable Type of) {
        return of == null ? Value.unknown() : Value.unknown(of);
    }

    @Override
    public Value newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        return switch (instruction.getOpcode()) {
            case Opcodes.ICONST_0 -> new Value.Flag(false);
            case Opcodes.ICONST_1 -> new Value.Flag(true);
            case Opcodes.GETSTATIC -> finder.read((FieldInsnNode) instruction, Value.unknown());
            default -> unknown(basic.newOperation(instruction));
        };
    }

    @Override
    public Value copyOperation(AbstractInsnNode instruction, Value value) {
        return value;
    }

    @Override
    public Value unaryOperation(AbstractInsnNode instruction, Value value) throws AnalyzerException {
        if (instruction.getOpcode() == Opcodes.PUTSTATIC) {
            finder.write((FieldInsnNode) instruction, Value.unknown(), siteOf(instruction));
        }
        return switch (instruction.getOpcode()) {
            case Opcodes.CHECKCAST -> value;
            case Opcodes.GETFIELD -> finder.read((FieldInsnNode) instruction, value);
            default -> unknown(basic.unaryOperation(instruction, ANY));
        };
    }

    @Override
    public Value binaryOperation(AbstractInsnNode instruction, Value left, Value right) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        Value no = new Value.Flag(false);
        if (opcode == Opcodes.PUTFIELD) {
            finder.write((FieldInsnNode) instruction, left, siteOf(instruction));
        } else if (opcode == Opcodes.AALOAD && left instanceof Value.Contents) {
            return left;
        } else if (opcode == Opcodes.IAND && (left.equals(no) || right.equals(no))) {
            return no;
        }
        return unknown(basic.binaryOperation(instruction, ANY, ANY));
    }

    /** Only a store into an array has three operands. */
    @Override
    public Value ternaryOperation(AbstractInsnNode instruction, Value array, Value index, Value element) {
        finder.note(array, ChangeFinder.Kind.CHANGED_IN_PLACE, siteOf(instruction));
        return Value.unknown();
    }

    @Override
    public Value naryOperation(AbstractInsnNode instruction, List<? extends Value> operands) throws AnalyzerException {
        if (instruction instanceof MethodInsnNode call) {
            return finder.call(call, List.copyOf(operands), siteOf(instruction));
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic
                && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            // A lambda that captures a lambda could nest without end in a recursive method.
            List<Value> captured = operands.stream()
                    .<Value>map(value -> value instanceof Value.Lambda ? Value.unknown() : value)
                    .toList();
            return new Value.Lambda((Handle) dynamic.bsmArgs[1], captured);
        }
        return unknown(basic.naryOperation(instruction, List.of()));
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Value value, @Nullable Value expected) {
        returned = returned == null ? value : returned.or(value);
    }

    @Override
    public Value merge(Value first, Value second) {
        return first.or(second);
    }

    private @Nullable Site siteOf(AbstractInsnNode instruction) {
        return type == null ? caller : new Site(type, instruction);
    }

    private Value unknown(@Nullable BasicValue result) {
        return newValue(result == null ? null : result.getType());
    }
}
