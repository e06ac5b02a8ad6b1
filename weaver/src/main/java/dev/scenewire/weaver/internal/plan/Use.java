package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.JavaType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/**
 * One annotation as it was written on a member.
 *
 * @param visible whether it has runtime retention, and so lies in the class file's other table
 * @param container for a repeated one, the class of the annotation that the compiler packed it in
 */
public record Use(
        AnnotationNode annotation,
        boolean visible,
        @Nullable String container) {
    /** The internal name of the annotation's class. */
    public String type() {
        return Annotations.typeOf(annotation);
    }

    @Override
    public String toString() {
        return "@" + JavaType.simpleName(type());
    }
}
