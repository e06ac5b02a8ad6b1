package dev.scenewire.weaver.internal.rollback;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Takes an interpreter through the instructions of a method that can be reached. ASM's own analyzer takes both sides of
 * every branch, whereas this one skips the side that a known flag rules out.
 */
final class ControlFlow {
    private final MethodNode method;
    private final InsnList code;
    private final Interpreter<Value> interpreter;
    private final Map<Integer, Frame<Value>> frames = new HashMap<>();
    private final BitSet pending = new BitSet();

    ControlFlow(MethodNode method, Interpreter<Value> interpreter) {
        this.method = method;
        this.interpreter = interpreter;
        code = method.instructions;
    }

    /** The arguments start with the receiver, if the method has one. */
    void run(List<Value> arguments) throws AnalyzerException {
        reach(code.getFirst(), firstFrame(arguments));
        while (!pending.isEmpty()) {
            int index = pending.nextSetBit(0);
            pending.clear(index);
            AbstractInsnNode instruction = code.get(index);
            Frame<Value> frame = new Frame<>(Objects.requireNonNull(frames.get(index)));
            reachHandlers(index, frame);
            List<AbstractInsnNode> successors = successors(instruction, frame);
            if (instruction.getOpcode() >= 0) {
                frame.execute(instruction, interpreter);
            }
            for (AbstractInsnNode next : successors) {
                reach(next, frame);
            }
        }
    }

    private Frame<Value> firstFrame(List<Value> arguments) {
        Frame<Value> frame = new Frame<>(method.maxLocals, method.maxStack);
        for (int slot = 0; slot < method.maxLocals; slot++) {
            frame.setLocal(slot, Value.unknown());
        }
        int slot = 0;
        for (Value argument : arguments) {
            frame.setLocal(slot, argument);
            slot += argument.getSize();
        }
        return frame;
    }

    private void reachHandlers(int index, Frame<Value> frame) throws AnalyzerException {
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (code.indexOf(block.start) <= index && index < code.indexOf(block.end)) {
                Frame<Value> caught = new Frame<>(frame);
                caught.clearStack();
                caught.push(Value.unknown());
                reach(block.handler, caught);
            }
        }
    }

    private void reach(AbstractInsnNode instruction, Frame<Value> frame) throws AnalyzerException {
        int index = code.indexOf(instruction);
        Frame<Value> earlier = frames.get(index);
        if (earlier == null) {
            frames.put(index, new Frame<>(frame));
        }
        if (earlier == null || earlier.merge(frame, interpreter)) {
            pending.set(index);
        }
    }

    private static List<AbstractInsnNode> successors(AbstractInsnNode instruction, Frame<Value> before) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof JumpInsnNode jump) {
            boolean testsFlag = opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE;
            if (testsFlag && before.getStack(before.getStackSize() - 1) instanceof Value.Flag flag) {
                return List.of(flag.isSet() == (opcode == Opcodes.IFNE) ? jump.label : jump.getNext());
            }
            boolean always = opcode == Opcodes.GOTO || opcode == Opcodes.JSR;
            return always ? List.of(jump.label) : List.of(jump.label, jump.getNext());
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return cases(table.labels, table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return cases(lookup.labels, lookup.dflt);
        }
        boolean returns = opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
        return returns || opcode == Opcodes.ATHROW || opcode == Opcodes.RET
                ? List.of()
                : List.of(instruction.getNext());
    }

    private static List<AbstractInsnNode> cases(List<LabelNode> labels, LabelNode otherwise) {
        List<AbstractInsnNode> all = new ArrayList<>(labels);
        all.add(otherwise);
        return all;
    }
}
