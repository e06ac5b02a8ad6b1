package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the descriptor of a class that has synced members. The class may be older than nestmates, so whatever touches its
 * members is a static method in the class itself, to which the descriptor forwards.
 */
final class Descriptor {
    private static final String TRACKER = "scenewire$tracker";
    private static final String HANDLE = "scenewire$handle";

    private final ClassNode owner;
    private final ClassVisitor descriptor;

    private Descriptor(ClassNode owner, ClassVisitor descriptor) {
        this.owner = owner;
        this.descriptor = descriptor;
    }

    /** {@code bodies} has, for each call, the static method that runs it on this peer. */
    static void write(ClassNode owner, List<Plan> plans, Map<Integer, MethodNode> bodies, NewClasses output) {
        String superclass = RuntimeTypes.CLASS_DESCRIPTOR.getInternalName();
        output.add(WovenNames.descriptorClass(owner), superclass, List.of(), visitor -> {
            Code.method(visitor, 0, "<init>", "()V", code -> {
                code.load(0, Code.OBJECT_TYPE);
                code.invokespecial(superclass, "<init>", "()V", false);
            });
            Descriptor descriptor = new Descriptor(owner, visitor);
            descriptor.writeBinding();
            new FieldCodecs(owner, descriptor, plans).write();
            new MemberSwitches(owner, descriptor, plans).write(bodies);
            FrameCopies.write(descriptor, plans);
        });
    }

    /** Leaves a new instance on the stack. */
    static void push(Code code, ClassNode owner) {
        code.anew(Type.getObjectType(WovenNames.descriptorClass(owner)));
        code.dup();
        code.invokespecial(WovenNames.descriptorClass(owner), "<init>", "()V", false);
    }

    /** Pushes where the behaviour in local 0 reports its writes. */
    static void pushTracker(Code code, ClassNode owner) {
        code.load(0, Code.OBJECT_TYPE);
        code.getfield(owner.name, TRACKER, RuntimeTypes.CHANGE_TRACKER.getDescriptor());
    }

    static void pushTrackerAndHandle(Code code, ClassNode owner) {
        pushTracker(code, owner);
        code.load(0, Code.OBJECT_TYPE);
        code.getfield(owner.name, HANDLE, "I");
    }

    /** Overrides a method in the descriptor itself. */
    void override(String name, Type type, Consumer<Code> body) {
        Code.method(descriptor, Opcodes.ACC_PUBLIC, name, type.getDescriptor(), body);
    }

    /** Overrides a method that takes a behaviour and then these parameters. {@code body} has the behaviour in local 0. */
    void forward(String name, Type result, List<Type> parameters, Consumer<Code> body) {
        String type = typeOf(Type.getObjectType(owner.name), result, parameters).getDescriptor();
        Code.method(owner, Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, WovenNames.forwarded(name), type, body);
        MethodNode target = owner.methods.get(owner.methods.size() - 1);
        override(name, typeOf(RuntimeTypes.BEHAVIOUR, result, parameters), code -> callStatic(code, target));
    }

    /** Within an override, hands all its parameters to one of the class's methods. */
    void callStatic(Code code, MethodNode target) {
        List<Code.Local> parameters = Code.locals(List.of(Type.getArgumentTypes(target.desc)), 1);
        code.load(parameters.get(0));
        code.checkcast(parameters.get(0).type());
        parameters.stream().skip(1).forEach(code::load);
        code.invokestatic(owner.name, target.name, target.desc, false);
    }

    static Type typeOf(Type first, Type result, List<Type> rest) {
        return Type.getMethodType(
                result, Stream.concat(Stream.of(first), rest.stream()).toArray(Type[]::new));
    }

    /** The fields are transient, so that a game's serialiser leaves them out. */
    private void writeBinding() {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;
        owner.visitField(access, TRACKER, RuntimeTypes.CHANGE_TRACKER.getDescriptor(), null, null);
        owner.visitField(access, HANDLE, "I", null, null);
        forward("bind", Type.VOID_TYPE, List.of(RuntimeTypes.CHANGE_TRACKER, Type.INT_TYPE), code -> {
            code.load(0, Code.OBJECT_TYPE);
            code.load(1, Code.OBJECT_TYPE);
            code.putfield(owner.name, TRACKER, RuntimeTypes.CHANGE_TRACKER.getDescriptor());
            code.load(0, Code.OBJECT_TYPE);
            code.load(2, Type.INT_TYPE);
            code.putfield(owner.name, HANDLE, "I");
        });
    }
}
