package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.plan.Numbering;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the method in which a class describes its synced members, and ties its collections to their fields. */
final class MemberList {
    private static final String MEMBERS = RuntimeTypes.MEMBERS.getInternalName();
    private static final String DESCRIPTOR = "(L" + MEMBERS + ";)V";
    private static final Type STRING = Type.getType(String.class);
    private static final int BIND_STACK = 5;

    // The runtime's SyncedField reads these.
    private static final int FROM_OWNER = 1;
    private static final int OWNER_ONLY = 2;
    private static final int QUERY = 4;
    private static final int HOOKED = 8;
    private static final int VALIDATED = 16;
    private static final int DELEGATED = 32;
    private static final int UNRELIABLE = 64;
    private static final int INTERPOLATED = 128;
    private static final int DEGREES = 256;
    private static final int RADIANS = 512;
    private static final int NON_FINITE = 1024;
    private static final int PREDICTED = 2048;
    private static final int REWOUND = 4096;
    private static final int INPUT = 8192;
    private static final int PULSE = 16_384;

    private final ClassNode owner;
    private final List<Plan> plans;
    private final WireTypeCode types;

    MemberList(ClassNode owner, List<Plan> plans, RecordMethods records) {
        this.owner = owner;
        this.plans = plans;
        types = new WireTypeCode(records);
    }

    void write(Numbering numbering) {
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        Code.method(owner, access, WovenNames.DESCRIBE, DESCRIPTOR, code -> {
            code.load(0, Code.OBJECT_TYPE);
            code.invokestatic(owner.superName, WovenNames.DESCRIBE, DESCRIPTOR, false);
            code.load(0, Code.OBJECT_TYPE);
            code.aconst(JavaType.simpleName(owner.name));
            code.iconst(numbering.inheritedFields());
            code.iconst(numbering.inheritedCalls());
            Descriptor.push(code, owner);
            code.callVirtual(
                    RuntimeTypes.MEMBERS,
                    "begin",
                    Type.VOID_TYPE,
                    STRING,
                    Type.INT_TYPE,
                    Type.INT_TYPE,
                    RuntimeTypes.CLASS_DESCRIPTOR);
            plans.forEach(plan -> describe(code, plan));
        });
        owner.methods.stream().filter(method -> method.name.equals("<init>")).forEach(this::bindCollections);
    }

    private void describe(Code code, Plan plan) {
        code.load(0, Code.OBJECT_TYPE);
        code.aconst(plan.member().name());
        Shared shared = plan.shared().orElseThrow();
        if (shared instanceof Shared.Field field) {
            code.iconst((field.fromOwner() ? FROM_OWNER : 0)
                    | (field.ownerOnly() ? OWNER_ONLY : 0)
                    | (field.query() ? QUERY : 0)
                    | (field.unreliable() ? UNRELIABLE : 0)
                    | (field.allowNonFinite() ? NON_FINITE : 0)
                    | flagsOf(field.smoothing())
                    | flagsOf(field.role())
                    | (field.rewound() ? REWOUND : 0)
                    | (FieldCodecs.isDelegated(field) ? DELEGATED : 0)
                    | (plan.hook().isPresent() ? HOOKED : 0)
                    | (field.validator().isPresent() ? VALIDATED : 0));
            types.push(code, field.type());
            code.invokevirtual(MEMBERS, "field", "(Ljava/lang/String;I" + WireTypeCode.VALUE_TYPE + ")V", false);
            field.exactType().ifPresent(exact -> {
                code.load(0, Code.OBJECT_TYPE);
                types.push(code, exact);
                code.callVirtual(RuntimeTypes.MEMBERS, "exactType", Type.VOID_TYPE, WireTypeCode.VALUE_TYPE);
            });
        } else if (shared instanceof Shared.Call call) {
            code.aconst(call.kind());
            code.aconst(call.callers());
            code.iconst(call.overridden());
            code.iconst((call.unreliable() ? UNRELIABLE : 0) | (call.allowNonFinite() ? NON_FINITE : 0));
            types.pushAll(code, call.parameters());
            String descriptor = "(" + "Ljava/lang/String;".repeat(3) + "II[" + WireTypeCode.VALUE_TYPE + ")V";
            code.invokevirtual(MEMBERS, "call", descriptor, false);
            call.reply().ifPresent(reply -> {
                code.load(0, Code.OBJECT_TYPE);
                types.push(code, reply);
                code.callVirtual(RuntimeTypes.MEMBERS, "replyType", Type.VOID_TYPE, WireTypeCode.VALUE_TYPE);
            });
        }
    }

    private static int flagsOf(Shared.Role role) {
        return switch (role) {
            case STATE -> 0;
            case PREDICTED -> PREDICTED;
            case INPUT -> INPUT;
            case PULSE -> INPUT | PULSE;
        };
    }

    private static int flagsOf(Shared.Smoothing smoothing) {
        return switch (smoothing) {
            case NONE -> 0;
            case LINEAR -> INTERPOLATED;
            case DEGREES -> INTERPOLATED | DEGREES;
            case RADIANS -> INTERPOLATED | RADIANS;
        };
    }

    /** The stack is empty at a return and the added code has no branch, so no frame changes. */
    private void bindCollections(MethodNode constructor) {
        for (AbstractInsnNode instruction : constructor.instructions.toArray()) {
            if (instruction.getOpcode() != Opcodes.RETURN) {
                continue;
            }
            MethodNode added = new MethodNode();
            Code code = new Code(added);
            for (Plan plan : plans) {
                plan.syncedField().filter(Shared.Field::collection).ifPresent(field -> {
                    code.load(0, Code.OBJECT_TYPE);
                    code.read(plan.member(), owner);
                    Descriptor.push(code, owner);
                    code.iconst(field.number());
                    code.aconst(plan.member().toString());
                    code.callStatic(
                            RuntimeTypes.UNSHARED_COLLECTION,
                            "bind",
                            Type.VOID_TYPE,
                            RuntimeTypes.BEHAVIOUR,
                            RuntimeTypes.SYNC_COLLECTION,
                            RuntimeTypes.CLASS_DESCRIPTOR,
                            Type.INT_TYPE,
                            STRING);
                    constructor.maxStack = Math.max(constructor.maxStack, BIND_STACK);
                });
            }
            constructor.instructions.insertBefore(instruction, added.instructions);
        }
    }
}
