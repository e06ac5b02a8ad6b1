package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the straight-line code that sends and receives a class's fields, in one method for each page of 64. It encodes
 * primitives, enums and strings by itself, and hands the rest to the runtime, which has their types.
 */
final class FieldCodecs {
    private static final Type OBJECT = Code.OBJECT_TYPE;
    private static final Type STRING = Type.getType(String.class);
    private static final List<Type> WRITE =
            List.of(RuntimeTypes.OUTPUT, RuntimeTypes.FIELD_PAGE, Type.LONG_TYPE, RuntimeTypes.VALUE_WRITER, OBJECT);
    private static final List<Type> READ = List.of(
            RuntimeTypes.INPUT,
            RuntimeTypes.FIELD_PAGE,
            Type.LONG_TYPE,
            Type.LONG_TYPE,
            RuntimeTypes.VALUE_READER,
            OBJECT);

    // The locals of both methods, and then of each.
    private static final int BYTES = 1;
    private static final int PAGE = 2;
    private static final int MASK = 3;
    private static final int WRITER = 5;
    private static final int KEEP = 5;
    private static final int READER = 7;
    private static final int VALUE = 9;

    private final ClassNode owner;
    private final Descriptor descriptor;
    private final Map<Integer, List<Plan>> byPage = new TreeMap<>();

    FieldCodecs(ClassNode owner, Descriptor descriptor, List<Plan> plans) {
        this.owner = owner;
        this.descriptor = descriptor;
        for (Plan plan : plans) {
            plan.syncedField()
                    .ifPresent(field -> byPage.computeIfAbsent(field.number() / Long.SIZE, unused -> new ArrayList<>())
                            .add(plan));
        }
    }

    /** Whether the runtime encodes a field. It sends a query field as it last saw it. */
    static boolean isDelegated(Shared.Field field) {
        WireType type = field.type();
        return field.query()
                || !(type instanceof WireType.Primitive
                        || type instanceof WireType.Constants
                        || (type instanceof WireType.Built built
                                && built.factory().equals("string")));
    }

    void write() {
        if (!byPage.isEmpty()) {
            writeMethod("write", WRITE, this::writeField);
            writeMethod("read", READ, this::readField);
            writeLoop("write", WRITE, 1);
            writeLoop("read", READ, 2);
        }
    }

    private void writeMethod(String name, List<Type> parameters, BiConsumer<Code, Plan> forField) {
        descriptor.override(
                name,
                Descriptor.typeOf(RuntimeTypes.BEHAVIOUR, Type.VOID_TYPE, parameters),
                code -> byPage.forEach((page, plans) -> {
                    Label otherPage = new Label();
                    MethodNode target =
                            addPageMethod(WovenNames.forwarded(name + "Page" + page), parameters, plans, forField);
                    if (byPage.size() > 1) {
                        code.load(PAGE + 1, OBJECT);
                        code.getfield(RuntimeTypes.FIELD_PAGE.getInternalName(), "number", "I");
                        code.iconst(page);
                        code.ificmpne(otherPage);
                        descriptor.callStatic(code, target);
                        code.markWithSameFrame(otherPage);
                    } else {
                        descriptor.callStatic(code, target);
                    }
                }));
    }

    /** It is public, and takes any behaviour, so that a subclass in another package can begin its own with it. */
    private MethodNode addPageMethod(
            String name, List<Type> parameters, List<Plan> plans, BiConsumer<Code, Plan> forField) {
        Type type = Descriptor.typeOf(RuntimeTypes.BEHAVIOUR, Type.VOID_TYPE, parameters);
        MethodNode method = new MethodNode(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                name,
                type.getDescriptor(),
                null,
                null);
        owner.methods.add(method);
        Code code = new Code(method);
        List<Code.Local> locals = Code.locals(List.of(type.getArgumentTypes()), 0);
        if (slotOf(plans.get(0)) > 0) {
            locals.forEach(code::load);
            code.invokestatic(owner.superName, name, method.desc, false);
        }
        code.load(0, OBJECT);
        code.checkcast(Type.getObjectType(owner.name));
        code.store(0, OBJECT);
        Object[] frame = locals.stream()
                .map(local -> local.type().equals(Type.LONG_TYPE)
                        ? Opcodes.LONG
                        : local.type().getInternalName())
                .toArray();
        frame[0] = owner.name;
        code.visitFrame(Opcodes.F_FULL, frame.length, frame, 0, new Object[0]);
        forEachInMask(code, plans, forField);
        code.finish(Type.VOID_TYPE);
        return method;
    }

    /** The descriptor is final, so its loop calls its own method directly. That takes the cursor's mask {@code masks} times. */
    private void writeLoop(String name, List<Type> parameters, int masks) {
        Type type = Descriptor.typeOf(RuntimeTypes.ROW_CURSOR, Type.VOID_TYPE, parameters.subList(0, 2));
        descriptor.override(name + "Rows", type, code -> {
            int rows = 1;
            int behaviour = 4;
            Label next = new Label();
            Label done = new Label();
            code.markWithSameFrame(next);
            code.load(rows, OBJECT);
            code.callVirtual(RuntimeTypes.ROW_CURSOR, "next", RuntimeTypes.BEHAVIOUR);
            code.store(behaviour, OBJECT);
            code.load(behaviour, OBJECT);
            code.ifnull(done);
            IntStream.of(0, behaviour, BYTES + 1, PAGE + 1).forEach(local -> code.load(local, OBJECT));
            for (int i = 0; i < masks; i++) {
                code.load(rows, OBJECT);
                code.getfield(RuntimeTypes.ROW_CURSOR.getInternalName(), "mask", "J");
            }
            code.aconst(null);
            code.aconst(null);
            code.invokevirtual(
                    WovenNames.descriptorClass(owner),
                    name,
                    Descriptor.typeOf(RuntimeTypes.BEHAVIOUR, Type.VOID_TYPE, parameters)
                            .getDescriptor(),
                    false);
            code.goTo(next);
            code.markWithSameFrame(done);
        });
    }

    private static void forEachInMask(Code code, List<Plan> plans, BiConsumer<Code, Plan> forField) {
        for (Plan plan : plans) {
            Label skip = new Label();
            jumpUnlessIn(code, MASK, plan, skip);
            forField.accept(code, plan);
            code.markWithSameFrame(skip);
        }
    }

    private void writeField(Code code, Plan plan) {
        Shared.Field field = plan.syncedField().orElseThrow();
        if (isDelegated(field)) {
            pushCallback(code, WRITER);
            code.load(BYTES, OBJECT);
            code.iconst(slotOf(plan));
            code.callInterface(RuntimeTypes.VALUE_WRITER, "write", OBJECT, RuntimeTypes.OUTPUT, Type.INT_TYPE);
            return;
        }
        code.load(BYTES, OBJECT);
        code.read(plan.member(), owner);
        if (field.type() instanceof WireType.Primitive primitive) {
            PrimitiveCode.write(code, primitive);
        } else if (field.type() instanceof WireType.Constants) {
            code.callVirtual(RuntimeTypes.OUTPUT, "writeConstant", Type.VOID_TYPE, Type.getType(Enum.class));
        } else {
            code.callVirtual(RuntimeTypes.OUTPUT, "writeNullableString", Type.VOID_TYPE, STRING);
        }
    }

    private void readField(Code code, Plan plan) {
        Shared.Field field = plan.syncedField().orElseThrow();
        Member member = plan.member();
        if (isDelegated(field)) {
            pushCallback(code, READER);
            code.load(BYTES, OBJECT);
            code.iconst(slotOf(plan));
            code.load(KEEP, Type.LONG_TYPE);
            code.callInterface(
                    RuntimeTypes.VALUE_READER, "read", OBJECT, RuntimeTypes.INPUT, Type.INT_TYPE, Type.LONG_TYPE);
        } else if (field.smoothing() != Shared.Smoothing.NONE) {
            pushCallback(code, READER);
            code.iconst(slotOf(plan));
            pushReceived(code, plan);
            PrimitiveCode.toBits(code, member.type());
            code.load(KEEP, Type.LONG_TYPE);
            code.callInterface(
                    RuntimeTypes.VALUE_READER, "sample", OBJECT, Type.INT_TYPE, Type.LONG_TYPE, Type.LONG_TYPE);
        } else {
            Label discard = new Label();
            pushReceived(code, plan);
            code.store(VALUE, member.type());
            jumpUnlessIn(code, KEEP, plan, discard);
            code.write(member, new Code.Local(member.type(), VALUE));
            // The next instruction is a jump's target too, and brings the frame.
            code.mark(discard);
        }
    }

    private static void pushReceived(Code code, Plan plan) {
        WireType type = plan.syncedField().orElseThrow().type();
        if (type instanceof WireType.Primitive primitive) {
            code.load(BYTES, OBJECT);
            PrimitiveCode.read(code, primitive);
        } else if (type instanceof WireType.Constants) {
            code.load(PAGE, OBJECT);
            code.load(BYTES, OBJECT);
            code.iconst(slotOf(plan));
            code.callVirtual(RuntimeTypes.FIELD_PAGE, "readConstant", OBJECT, RuntimeTypes.INPUT, Type.INT_TYPE);
            code.checkcast(plan.member().type());
        } else {
            code.load(BYTES, OBJECT);
            code.callVirtual(RuntimeTypes.INPUT, "readNullableString", STRING);
        }
    }

    /** Pushes the runtime's callback, and the context that follows it among the parameters. */
    private static void pushCallback(Code code, int local) {
        code.load(local, OBJECT);
        code.load(local + 1, OBJECT);
    }

    private static void jumpUnlessIn(Code code, int maskLocal, Plan plan, Label target) {
        code.load(maskLocal, Type.LONG_TYPE);
        code.lconst(1L << slotOf(plan));
        code.and(Type.LONG_TYPE);
        code.lconst(0);
        code.lcmp();
        code.ifeq(target);
    }

    private static int slotOf(Plan plan) {
        return plan.shared().orElseThrow().number() % Long.SIZE;
    }
}
