package dev.scenewire.weaver.internal.emit;

import static org.objectweb.asm.commons.InstructionAdapter.OBJECT_TYPE;

import java.util.List;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a plain class that implements an annotation, on the runtime's {@code PlainAnnotation}. */
final class AnnotationClass {
    static final String CONSTRUCTOR = "([Ljava/lang/Object;)V";

    private static final String BASE = "dev/scenewire/internal/PlainAnnotation";
    private static final String VALUES = "[Ljava/lang/Object;";

    private AnnotationClass() {}

    /** Returns the name of the class for use in a package, and writes it the first time. */
    static String ensure(ClassNode annotation, String packageName, NewClasses output) {
        String name = WovenNames.annotationClass(packageName, annotation.name);
        output.add(name, BASE, annotation.name, visitor -> {
            List<MethodNode> elements = elementsOf(annotation);
            writeConstructor(visitor, annotation, elements);
            writeValuesOf(visitor, annotation, elements);
            for (int i = 0; i < elements.size(); i++) {
                writeElement(visitor, name, elements.get(i), i);
            }
        });
        return name;
    }

    static List<MethodNode> elementsOf(ClassNode annotation) {
        return annotation.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
                .toList();
    }

    private static void writeConstructor(ClassVisitor visitor, ClassNode annotation, List<MethodNode> elements) {
        Code code = new Code(visitor.visitMethod(0, "<init>", CONSTRUCTOR, null, null));
        code.load(0, OBJECT_TYPE);
        code.tconst(Type.getObjectType(annotation.name));
        code.arrayOf(Type.getType(String.class), elements, element -> code.aconst(element.name));
        code.load(1, OBJECT_TYPE);
        code.invokespecial(BASE, "<init>", "(Ljava/lang/Class;[Ljava/lang/String;" + VALUES + ")V", false);
        code.finish(Type.VOID_TYPE);
    }

    private static void writeValuesOf(ClassVisitor visitor, ClassNode annotation, List<MethodNode> elements) {
        Code code = new Code(
                visitor.visitMethod(Opcodes.ACC_PROTECTED, "valuesOf", "(Ljava/lang/Object;)" + VALUES, null, null));
        code.arrayOf(OBJECT_TYPE, elements, element -> {
            code.load(1, OBJECT_TYPE);
            code.checkcast(Type.getObjectType(annotation.name));
            code.invokeinterface(annotation.name, element.name, element.desc);
            code.convert(Type.getReturnType(element.desc), OBJECT_TYPE);
        });
        code.finish(OBJECT_TYPE);
    }

    private static void writeElement(ClassVisitor visitor, String owner, MethodNode element, int index) {
        Type type = Type.getReturnType(element.desc);
        Code code = new Code(visitor.visitMethod(Opcodes.ACC_PUBLIC, element.name, element.desc, null, null));
        code.load(0, OBJECT_TYPE);
        code.getfield(owner, "values", VALUES);
        code.iconst(index);
        code.aload(OBJECT_TYPE);
        code.convert(OBJECT_TYPE, type);
        if (type.getSort() == Type.ARRAY) {
            // The instance is shared, so no caller may get at its own array.
            code.invokevirtual(type.getDescriptor(), "clone", "()Ljava/lang/Object;", false);
            code.checkcast(type);
        }
        code.finish(type);
    }
}
