package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Locator;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * Splits a wrapped method in two. The declaration keeps its name, annotations and parameters, so every caller, bridge,
 * override and method reference meets the wrappers. The code moves to a private method with its lines and locals.
 */
final class MethodBodies {
    private static final int KEPT = Opcodes.ACC_STATIC | Opcodes.ACC_SYNCHRONIZED | Opcodes.ACC_STRICT;

    private MethodBodies() {}

    /** The body is not synthetic, or debuggers would step over it. It keeps the lock, as it may be resumed later. */
    static MethodNode moveOut(ClassNode owner, MethodNode entry, Member member) {
        MethodNode body = new MethodNode(
                Opcodes.ACC_PRIVATE | (entry.access & KEPT),
                WovenNames.body(member),
                entry.desc,
                entry.signature,
                entry.exceptions.toArray(String[]::new));
        body.visitMaxs(entry.maxStack, entry.maxLocals);
        body.parameters = entry.parameters;
        body.instructions = entry.instructions;
        body.tryCatchBlocks = entry.tryCatchBlocks;
        body.localVariables = entry.localVariables;
        body.visibleLocalVariableAnnotations = entry.visibleLocalVariableAnnotations;
        body.invisibleLocalVariableAnnotations = entry.invisibleLocalVariableAnnotations;
        owner.methods.add(body);

        entry.access &= ~Opcodes.ACC_SYNCHRONIZED;
        entry.instructions = new InsnList();
        entry.tryCatchBlocks = new ArrayList<>();
        entry.localVariables = new ArrayList<>();
        entry.visibleLocalVariableAnnotations = null;
        entry.invisibleLocalVariableAnnotations = null;
        return body;
    }

    /** Gives the emptied declaration new code, under the body's first line and its parameters' names. */
    static void refill(MethodNode entry, MethodNode body, Consumer<Code> write) {
        Label start = new Label();
        Label end = new Label();
        entry.visitLabel(start);
        Locator.firstLineOf(body).ifPresent(line -> entry.visitLineNumber(line, start));
        write.accept(new Code(entry));
        entry.visitLabel(end);
        int slots =
                (Type.getArgumentsAndReturnSizes(entry.desc) >> 2) - ((entry.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
        body.localVariables.stream()
                .filter(local -> local.index < slots)
                .forEach(local ->
                        entry.visitLocalVariable(local.name, local.desc, local.signature, start, end, local.index));
    }
}
