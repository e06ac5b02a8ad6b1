package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Fills in the defaults of one annotation on a member, and checks its values against its class as that is now. */
final class AnnotationReader {
    private final Hierarchy hierarchy;
    private final Member member;
    private final Use use;
    private final boolean wrapper;

    AnnotationReader(Hierarchy hierarchy, Member member, Use use, boolean wrapper) {
        this.hierarchy = hierarchy;
        this.member = member;
        this.use = use;
        this.wrapper = wrapper;
    }

    AnnotationValue read() {
        return read(use.annotation());
    }

    private AnnotationValue read(AnnotationNode annotation) {
        ClassNode type = require(Annotations.typeOf(annotation));
        List<AnnotationValue.Element> elements = new ArrayList<>();
        for (MethodNode element : type.methods) {
            if ((element.access & Opcodes.ACC_ABSTRACT) != 0) {
                Object value = Annotations.element(annotation, element.name, Object.class)
                        .or(() -> Optional.ofNullable(element.annotationDefault))
                        .orElseThrow(this::stale);
                Type elementType = Type.getReturnType(element.desc);
                checkAccess(elementType);
                elements.add(new AnnotationValue.Element(element.name, elementType, read(elementType, value)));
            }
        }
        return new AnnotationValue(type.name, elements);
    }

    private Object read(Type type, Object value) {
        if (value instanceof List<?> items && type.getSort() == Type.ARRAY) {
            return items.stream().map(item -> read(type.getElementType(), item)).toList();
        } else if (value instanceof AnnotationNode nested && nested.desc.equals(type.getDescriptor())) {
            return read(nested);
        } else if (value instanceof String[] constant
                && constant[0].equals(type.getDescriptor())
                && require(type.getInternalName()).fields.stream().anyMatch(field -> field.name.equals(constant[1]))) {
            return new AnnotationValue.Constant(constant[1]);
        } else if (value instanceof Type literal && type.equals(Type.getType(Class.class))) {
            checkAccess(literal);
            return literal;
        } else if (Type.getType(value.getClass()).equals(Primitives.box(type))) {
            return value;
        }
        throw stale();
    }

    /**
     * A default may name what only the annotation's own package can. That fails when the element is read, which for
     * another library's annotation will most likely never happen, and for a wrapper will.
     */
    private void checkAccess(Type type) {
        Type named = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (wrapper
                && !Primitives.includes(named)
                && !Access.allows(member.owner(), require(named.getInternalName()))) {
            throw new WeaveException(
                    use + " on " + member + " needs " + named.getClassName() + ", which is not accessible from there",
                    "make " + JavaType.simpleName(named.getInternalName()) + " public");
        }
    }

    private ClassNode require(String name) {
        return hierarchy
                .find(name)
                .orElseThrow(() -> new WeaveException(
                        use + " on " + member + " needs " + name.replace('/', '.') + ", which is not on the class path",
                        "add the library that has it"));
    }

    private WeaveException stale() {
        return new WeaveException(
                use + " on " + member + " was compiled against other elements than it has now",
                "compile again, from clean");
    }
}
