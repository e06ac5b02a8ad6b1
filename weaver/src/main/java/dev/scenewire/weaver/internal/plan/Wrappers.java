package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Finds out which annotations are wrappers, from their own class files. */
public final class Wrappers {
    private static final String GENERATOR = "Ldev/scenewire/wrap/CodeGenerator;";
    private static final String SEVERAL = "Ldev/scenewire/wrap/CodeGenerator$Several;";
    private static final String REPEATABLE = "Ljava/lang/annotation/Repeatable;";

    private final Hierarchy hierarchy;
    private final Map<String, List<AnnotationNode>> generators = new HashMap<>();

    public Wrappers(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** Whether any annotation on the member is a wrapper, suitable or not. */
    public boolean mark(Member member) {
        return usesOn(member).stream().anyMatch(this::isWrapper);
    }

    /** Whether a field has a wrapper of this kind. */
    public boolean intercept(Member field, Wrapper.Kind kind) {
        return usesOn(field).stream()
                .flatMap(use -> declaredBy(use).stream())
                .anyMatch(wrapper -> wrapper.kind() == kind && wrapper.suitsScopeOf(field));
    }

    /** The {@code @CodeGenerator}s on an annotation's class. */
    static List<AnnotationNode> generatorsOn(ClassNode type) {
        return Annotations.in(type.invisibleAnnotations)
                .flatMap(annotation -> annotation.desc.equals(SEVERAL)
                        ? Annotations.items(annotation, AnnotationNode.class).stream()
                        : Stream.of(annotation))
                .filter(annotation -> annotation.desc.equals(GENERATOR))
                .toList();
    }

    boolean isWrapper(Use use) {
        return !generatorsOf(use).isEmpty();
    }

    List<Wrapper> declaredBy(Use use) {
        return generatorsOf(use).stream()
                .map(generator -> Wrapper.of(use, generator))
                .toList();
    }

    List<Use> usesOn(Member member) {
        return usesIn(member.visible(), member.invisible());
    }

    List<Use> usesIn(@Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> invisible) {
        if (visible == null && invisible == null) {
            return List.of();
        }
        List<Use> uses = new ArrayList<>();
        Annotations.in(visible).forEach(annotation -> unpack(annotation, true, uses));
        Annotations.in(invisible).forEach(annotation -> unpack(annotation, false, uses));
        return uses;
    }

    private void unpack(AnnotationNode annotation, boolean visible, List<Use> uses) {
        List<AnnotationNode> packed = Annotations.items(annotation, AnnotationNode.class);
        if (!packed.isEmpty() && isRepeatedIn(packed.get(0), annotation)) {
            packed.forEach(item -> uses.add(new Use(item, visible, Annotations.typeOf(annotation))));
        } else {
            uses.add(new Use(annotation, visible, null));
        }
    }

    private boolean isRepeatedIn(AnnotationNode item, AnnotationNode container) {
        return hierarchy
                .findOutsideJdk(Annotations.typeOf(item))
                .flatMap(type -> Annotations.find(type.visibleAnnotations, REPEATABLE))
                .flatMap(repeatable -> Annotations.element(repeatable, "value", Type.class))
                .filter(type -> type.getDescriptor().equals(container.desc))
                .isPresent();
    }

    private List<AnnotationNode> generatorsOf(Use use) {
        return generators.computeIfAbsent(
                use.annotation().desc,
                unused -> hierarchy
                        .findOutsideJdk(use.type())
                        .map(Wrappers::generatorsOn)
                        .orElse(List.of()));
    }
}
