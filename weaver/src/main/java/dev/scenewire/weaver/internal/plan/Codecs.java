package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Inference;
import dev.scenewire.weaver.internal.classes.JavaType;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Finds the codecs among the classes being woven, so that nobody has to register one. */
public final class Codecs {
    /** A codec's class, and the type that it carries. */
    record Codec(ClassNode type, JavaType carried) {
        boolean carries(JavaType wanted) {
            return carried.equals(wanted)
                    || (wanted.is(JavaType.Kind.CLASS)
                            && carried.name().equals(wanted.name())
                            && carried.parts().stream().allMatch(part -> part.is(JavaType.Kind.EXTENDS)));
        }

        @Override
        public String toString() {
            return JavaType.simpleName(type.name);
        }
    }

    private final Hierarchy hierarchy;
    private @Nullable List<Codec> own;

    public Codecs(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    List<Codec> carrying(JavaType wanted) {
        if (own == null) {
            own = hierarchy.own().stream()
                    .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null)
                    .filter(type -> hierarchy.isSubtype(type.name, NetworkNames.CODEC))
                    .sorted(Comparator.comparing(type -> type.name))
                    .map(this::codecOf)
                    .toList();
        }
        return own.stream().filter(codec -> codec.carries(wanted)).toList();
    }

    Codec codecOf(ClassNode type) {
        return new Codec(
                type,
                Inference.asSupertype(JavaType.named(type.name), NetworkNames.CODEC, hierarchy)
                        .flatMap(codec -> codec.parts().stream().findFirst())
                        .orElse(JavaType.OBJECT));
    }
}
