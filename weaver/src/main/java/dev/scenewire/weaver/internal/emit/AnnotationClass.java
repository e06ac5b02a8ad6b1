package dev.scenewire.weaver.internal.emit;

import static org.objectweb.asm.commons.InstructionAdapter.OBJECT_TYPE;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.AnnotationValue;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a class for one annotation with its values. Each element is a method that returns a constant, so an instance
 * holds nothing, and making one initialises none of the user's classes.
 */
final class AnnotationClass {
    private static final String BASE = "dev/scenewire/internal/PlainAnnotation";

    private final String packageName;
    private final NewClasses output;

    /** For use by the class {@code user}. */
    AnnotationClass(String user, NewClasses output) {
        packageName = Access.packageOf(user);
        this.output = output;
    }

    /** Leaves a new instance on the stack. */
    void push(Code code, AnnotationValue annotation) {
        String name = WovenNames.annotationClass(packageName, annotation);
        output.add(name, BASE, List.of(annotation.type()), visitor -> write(visitor, annotation));
        code.anew(Type.getObjectType(name));
        code.dup();
        code.invokespecial(name, "<init>", "()V", false);
    }

    private void write(ClassVisitor visitor, AnnotationValue annotation) {
        Type type = Type.getObjectType(annotation.type());
        method(visitor, "<init>", "()V", code -> {
            code.load(0, OBJECT_TYPE);
            code.invokespecial(BASE, "<init>", "()V", false);
        });
        method(visitor, "annotationType", "()Ljava/lang/Class;", code -> code.tconst(type));
        method(
                visitor,
                "scenewire$names",
                "()[Ljava/lang/String;",
                code -> code.arrayOf(
                        Type.getType(String.class), annotation.elements(), element -> code.aconst(element.name())));
        method(
                visitor,
                "scenewire$valuesOf",
                "(Ljava/lang/Object;)[Ljava/lang/Object;",
                code -> code.arrayOf(OBJECT_TYPE, annotation.elements(), element -> {
                    code.load(1, OBJECT_TYPE);
                    code.checkcast(type);
                    code.invokeinterface(annotation.type(), element.name(), "()" + element.type());
                    code.convert(element.type(), OBJECT_TYPE);
                }));
        for (AnnotationValue.Element element : annotation.elements()) {
            method(visitor, element.name(), "()" + element.type(), code -> push(code, element.type(), element.value()));
        }
    }

    private void push(Code code, Type type, Object value) {
        if (value instanceof List<?> items) {
            code.arrayOf(type.getElementType(), items, item -> push(code, type.getElementType(), item));
        } else if (value instanceof AnnotationValue nested) {
            push(code, nested);
        } else if (value instanceof AnnotationValue.Constant constant) {
            code.getstatic(type.getInternalName(), constant.name(), type.getDescriptor());
        } else if (value instanceof Type literal && Primitives.includes(literal)) {
            code.getstatic(Primitives.box(literal).getInternalName(), "TYPE", "Ljava/lang/Class;");
        } else {
            code.visitLdcInsn(value);
        }
    }

    private static void method(ClassVisitor visitor, String name, String descriptor, Consumer<Code> body) {
        Code.method(visitor, Opcodes.ACC_PUBLIC, name, descriptor, body);
    }
}
