package dev.scenewire.weaver.internal.emit;

import static org.objectweb.asm.commons.InstructionAdapter.OBJECT_TYPE;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Wrapper;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Writes, for each wrapper of one member, the class whose instance its callback receives. */
final class LayerClass {
    static final String BASE = "dev/scenewire/internal/Layer";

    private final Member member;
    private final Optional<MethodNode> presentValue;
    private final NewClasses output;
    private final SiteConstants constants;

    /** {@code presentValue} is the static method behind a set wrapper's {@code get()}. */
    LayerClass(Plan plan, Optional<MethodNode> presentValue, NewClasses output) {
        this.member = plan.member();
        this.presentValue = presentValue;
        this.output = output;
        constants = new SiteConstants(plan, output);
    }

    /** The class holds the arguments for {@code next}, the static method at which its callback resumes. */
    void write(String name, Wrapper wrapper, MethodNode next) {
        output.add(name, BASE, List.of(wrapper.kind().context()), visitor -> {
            visitor.visitSource(member.owner().sourceFile, null);
            constants.write(visitor, name, wrapper);
            new Methods(visitor, name, next).write(wrapper.kind());
        });
    }

    private final class Methods {
        private final ClassVisitor visitor;
        private final String name;
        private final MethodNode next;
        private final List<Code.Local> held;

        Methods(ClassVisitor visitor, String name, MethodNode next) {
            this.visitor = visitor;
            this.name = name;
            this.next = next;
            held = Code.locals(List.of(Type.getArgumentTypes(next.desc)), 1);
        }

        void write(Wrapper.Kind kind) {
            writeConstructor();
            returning("target", code -> {
                if (member.isStatic()) {
                    code.aconst(null);
                }
                loadTarget(code);
            });
            if (kind == Wrapper.Kind.PROPERTY_SET) {
                writeSetting(held.get(held.size() - 1));
            } else {
                returning(kind == Wrapper.Kind.METHOD ? "resume" : "value", code -> {
                    held.forEach(field -> load(code, field));
                    call(code, next, OBJECT_TYPE);
                });
            }
        }

        private void writeConstructor() {
            String descriptor = Type.getMethodDescriptor(Type.VOID_TYPE, Type.getArgumentTypes(next.desc));
            Code code = new Code(visitor.visitMethod(0, "<init>", descriptor, null, null));
            code.load(0, OBJECT_TYPE);
            code.invokespecial(BASE, "<init>", "()V", false);
            for (Code.Local field : held) {
                String type = field.type().getDescriptor();
                visitor.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, nameOf(field), type, null, null);
                code.load(0, OBJECT_TYPE);
                code.load(field);
                code.putfield(name, nameOf(field), type);
            }
            code.finish(Type.VOID_TYPE);
        }

        private void writeSetting(Code.Local value) {
            returning("value", code -> {
                load(code, value);
                code.convert(value.type(), OBJECT_TYPE);
            });
            returning("get", code -> {
                if (presentValue.isPresent()) {
                    loadTarget(code);
                    call(code, presentValue.get(), OBJECT_TYPE);
                } else {
                    code.load(0, OBJECT_TYPE);
                    code.invokevirtual(name, "unreadable", "()Ljava/lang/Object;", false);
                }
            });
            Code.method(visitor, Opcodes.ACC_PUBLIC, "set", "(Ljava/lang/Object;)V", code -> {
                loadTarget(code);
                code.load(1, OBJECT_TYPE);
                code.convert(OBJECT_TYPE, value.type());
                call(code, next, Type.VOID_TYPE);
            });
        }

        private void returning(String method, Consumer<Code> body) {
            Code.method(visitor, Opcodes.ACC_PUBLIC, method, "()Ljava/lang/Object;", body);
        }

        private void call(Code code, MethodNode method, Type result) {
            code.invokestatic(member.owner().name, method.name, method.desc, Access.isInterface(member.owner()));
            code.convert(Type.getReturnType(method.desc), result);
        }

        private void loadTarget(Code code) {
            if (!member.isStatic()) {
                load(code, held.get(0));
            }
        }

        private void load(Code code, Code.Local field) {
            code.load(0, OBJECT_TYPE);
            code.getfield(name, nameOf(field), field.type().getDescriptor());
        }

        private String nameOf(Code.Local field) {
            return "held" + field.slot();
        }
    }
}
