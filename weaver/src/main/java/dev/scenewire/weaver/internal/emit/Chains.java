package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Callee;
import dev.scenewire.weaver.internal.plan.Numbering;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Shared;
import dev.scenewire.weaver.internal.plan.Wrapper.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Weaves the wrapped members of one class. Each read, write or call becomes a chain of methods in that class, all with
 * the same locals. Each hands a {@link LayerClass} to one callback, which resumes at the next. The last does the work.
 */
public final class Chains {
    private final ClassNode owner;
    private final NewClasses output;
    private final Map<Integer, MethodNode> callBodies = new HashMap<>();
    private int count;

    public Chains(ClassNode owner, NewClasses output) {
        this.owner = owner;
        this.output = output;
    }

    public void weave(List<Plan> plans, Hierarchy hierarchy, RecordMethods records) {
        plans.forEach(this::weave);
        List<Plan> shared =
                plans.stream().filter(plan -> plan.shared().isPresent()).toList();
        if (!shared.isEmpty()) {
            new MemberList(owner, shared, records).write(new Numbering(owner, hierarchy));
            Descriptor.write(owner, shared, callBodies, output);
        }
    }

    private void weave(Plan plan) {
        Optional<MethodNode> presentValue = plan.presentValue().map(source -> reader(plan.member(), source));
        LayerClass layerClass = new LayerClass(plan, presentValue, output);
        if (plan.member().isField()) {
            weaveField(plan, layerClass);
        } else {
            weaveMethod(plan, layerClass);
        }
    }

    private void weaveField(Plan plan, LayerClass layerClass) {
        Member field = plan.member();
        List<Plan.Layer> reads = layersOf(plan, Kind.PROPERTY_GET);
        if (!reads.isEmpty()) {
            Chain chain = new Chain(plan, WovenNames.accessorType(field, Kind.PROPERTY_GET), layerClass);
            chain.write(accessor(field, Kind.PROPERTY_GET), reads, code -> code.read(field, owner));
        }
        List<Plan.Layer> writes = layersOf(plan, Kind.PROPERTY_SET);
        boolean intercepted =
                !writes.isEmpty() || plan.hook().isPresent() || plan.shared().isPresent();
        if (intercepted && !field.is(Opcodes.ACC_FINAL)) {
            Chain chain = new Chain(plan, WovenNames.accessorType(field, Kind.PROPERTY_SET), layerClass);
            Code.Local value = chain.arguments().get(0);
            chain.write(accessor(field, Kind.PROPERTY_SET), writes, code -> StoreCode.store(code, plan, value));
        }
    }

    private void weaveMethod(Plan plan, LayerClass layerClass) {
        Member method = plan.member();
        MethodNode entry = owner.methods.stream()
                .filter(node -> node.name.equals(method.name()) && node.desc.equals(method.descriptor()))
                .findFirst()
                .orElseThrow();
        MethodNode body = MethodBodies.moveOut(owner, entry, method);
        Chain chain = new Chain(plan, WovenNames.staticType(method, method.type(), method.parameters()), layerClass);
        MethodBodies.refill(
                entry,
                body,
                start -> chain.write(start, plan.layers(), code -> {
                    chain.locals.forEach(code::load);
                    code.call(new Callee(Member.of(owner, body), owner), owner);
                }));
    }

    private static List<Plan.Layer> layersOf(Plan plan, Kind kind) {
        return plan.layers().stream()
                .filter(layer -> layer.wrapper().kind() == kind)
                .toList();
    }

    private Code accessor(Member field, Kind kind) {
        boolean exported = field.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED);
        Code code = new Code(add(WovenNames.accessor(field, kind), WovenNames.accessorType(field, kind), exported));
        if (!field.isStatic()) {
            // As for a plain field, a null target fails before anything else happens.
            code.loadTargetOf(field);
            code.invokestatic("java/util/Objects", "requireNonNull", "(Ljava/lang/Object;)Ljava/lang/Object;", false);
            code.pop();
        }
        return code;
    }

    private MethodNode reader(Member property, Member source) {
        MethodNode reader = addLayer(WovenNames.staticType(property, source.type(), List.of()));
        Code code = new Code(reader);
        Callee reached = Callee.from(owner, source);
        if (source.isField()) {
            code.read(source, reached.via());
        } else {
            code.loadTargetOf(source);
            code.call(reached, owner);
        }
        code.finish(source.type());
        return reader;
    }

    private MethodNode addLayer(Type type) {
        return add(WovenNames.layerMethod(++count), type, false);
    }

    /** Not private, because before Java 11 no other class could then call it. */
    private MethodNode add(String name, Type type, boolean exported) {
        int access = exported || Access.isInterface(owner) ? Opcodes.ACC_PUBLIC : 0;
        MethodNode method = new MethodNode(
                access | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, name, type.getDescriptor(), null, null);
        owner.methods.add(method);
        return method;
    }

    private final class Chain {
        private final Plan plan;
        private final Type type;
        private final LayerClass layerClass;
        private final List<Code.Local> locals;

        Chain(Plan plan, Type type, LayerClass layerClass) {
            this.plan = plan;
            this.type = type;
            this.layerClass = layerClass;
            locals = Code.locals(List.of(type.getArgumentTypes()), 0);
        }

        List<Code.Local> arguments() {
            return locals.subList(plan.member().isStatic() ? 0 : 1, locals.size());
        }

        void write(Code first, List<Plan.Layer> layers, Consumer<Code> work) {
            Code code = first;
            for (Plan.Layer layer : layers) {
                MethodNode next = addLayer(type);
                if (layer.callee().isPresent()) {
                    String context = WovenNames.layerClass(owner, count);
                    layerClass.write(context, layer.wrapper(), next);
                    callBack(code, layer, context);
                } else {
                    route(code, plan.shared().orElseThrow(), next);
                }
                code = new Code(next);
            }
            work.accept(code);
            code.finish(type.getReturnType());
        }

        private void route(Code code, Shared call, MethodNode next) {
            callBodies.put(call.number(), next);
            CallCode.route(code, owner, call.number(), locals, next);
            code.finish(type.getReturnType());
        }

        private void callBack(Code code, Plan.Layer layer, String context) {
            Callee callee = layer.callee().orElseThrow();
            code.loadTargetOf(callee.method());
            code.anew(Type.getObjectType(context));
            code.dup();
            locals.forEach(code::load);
            code.invokespecial(
                    context, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, type.getArgumentTypes()), false);
            code.pass(layer.wrapper().kind() == Kind.METHOD ? arguments() : List.of(), callee, 1);
            code.call(callee, owner);
            code.convert(callee.method().type(), type.getReturnType());
            code.finish(type.getReturnType());
        }
    }
}
