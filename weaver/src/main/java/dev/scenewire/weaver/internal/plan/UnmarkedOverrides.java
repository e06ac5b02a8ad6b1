package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.tree.ClassNode;

/** Warns of a method that overrides a call without being one. That is legal, but rarely what its author meant. */
public final class UnmarkedOverrides {
    private final Hierarchy hierarchy;
    private final Map<String, Boolean> hasCalls = new HashMap<>();

    public UnmarkedOverrides(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public void check(ClassNode behaviour, Locator locator, Consumer<Diagnostic> report) {
        if (!hasCalls.computeIfAbsent(behaviour.superName, this::declaresOrInheritsCalls)) {
            return;
        }
        Numbering numbering = new Numbering(behaviour, hierarchy);
        Member.allOf(behaviour)
                .filter(method -> !NetworkNames.isNetworked(method) && numbering.overriddenBy(method) >= 0)
                .forEach(method -> report.accept(Diagnostic.warning(
                        locator.placeOf(method),
                        method
                                + " overrides an @Rpc method without the annotation, so its own body runs only at the caller",
                        "give it the same annotation")));
    }

    private boolean declaresOrInheritsCalls(String type) {
        return hierarchy.ancestry(type).stream()
                .flatMap(Member::allOf)
                .anyMatch(member -> !member.isField() && NetworkNames.isNetworked(member));
    }
}
