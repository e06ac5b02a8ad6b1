package dev.scenewire.weaver.internal.emit;

import static org.objectweb.asm.commons.InstructionAdapter.OBJECT_TYPE;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the code that builds the annotations of one member, with their defaults filled in. */
final class AnnotationValues {
    private final Member member;
    private final NewClasses output;

    AnnotationValues(Member member, NewClasses output) {
        this.member = member;
        this.output = output;
    }

    void push(Code code, AnnotationNode annotation) {
        ClassNode type = accessible(Annotations.typeOf(annotation));
        String name = AnnotationClass.ensure(type, Access.packageOf(member.owner().name), output);
        code.anew(Type.getObjectType(name));
        code.dup();
        code.arrayOf(OBJECT_TYPE, AnnotationClass.elementsOf(type), element -> {
            Type elementType = Type.getReturnType(element.desc);
            push(code, elementType, valueOf(annotation, element));
            code.convert(elementType, OBJECT_TYPE);
        });
        code.invokespecial(name, "<init>", AnnotationClass.CONSTRUCTOR, false);
    }

    private Object valueOf(AnnotationNode annotation, MethodNode element) {
        return Annotations.element(annotation, element.name, Object.class)
                .or(() -> Optional.ofNullable(element.annotationDefault))
                .orElseThrow(this::stale);
    }

    private void push(Code code, Type type, Object value) {
        if (value instanceof List<?> items && type.getSort() == Type.ARRAY) {
            Type itemType = type.getElementType();
            checkAccess(itemType);
            code.arrayOf(itemType, items, item -> push(code, itemType, item));
        } else if (value instanceof AnnotationNode nested && nested.desc.equals(type.getDescriptor())) {
            push(code, nested);
        } else if (value instanceof String[] constant && constant[0].equals(type.getDescriptor())) {
            if (accessible(type.getInternalName()).fields.stream().noneMatch(field -> field.name.equals(constant[1]))) {
                throw stale();
            }
            code.getstatic(type.getInternalName(), constant[1], constant[0]);
        } else if (value instanceof Type literal && type.equals(Type.getType(Class.class))) {
            pushClass(code, literal);
        } else if (Type.getType(value.getClass()).equals(Primitives.box(type))) {
            code.visitLdcInsn(value);
        } else {
            throw stale();
        }
    }

    private void pushClass(Code code, Type literal) {
        if (Primitives.includes(literal)) {
            code.getstatic(Primitives.box(literal).getInternalName(), "TYPE", "Ljava/lang/Class;");
        } else {
            checkAccess(literal.getSort() == Type.ARRAY ? literal.getElementType() : literal);
            code.tconst(literal);
        }
    }

    private void checkAccess(Type type) {
        if (!Primitives.includes(type)) {
            accessible(type.getInternalName());
        }
    }

    /** A default may name what only the annotation's own package can. */
    private ClassNode accessible(String name) {
        String head = "an annotation on " + member + " needs " + name.replace('/', '.') + ", which is ";
        ClassNode type = output.hierarchy()
                .find(name)
                .orElseThrow(() -> new WeaveException(head + "not on the class path", "add the library that has it"));
        if (!Access.allows(member.owner(), type)) {
            throw new WeaveException(
                    head + "not accessible from there", "make " + JavaType.simpleName(name) + " public");
        }
        return type;
    }

    private WeaveException stale() {
        return new WeaveException(
                "an annotation on " + member + " was compiled against other elements than it has now",
                "compile again, from clean");
    }
}
