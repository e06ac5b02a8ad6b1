package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.tree.ClassNode;

/** Plans the wrapped members of one class. */
public final class Planner {
    private final Hierarchy hierarchy;
    private final Wrappers wrappers;
    private final Codecs codecs;
    private final Locator locator;
    private final Consumer<Diagnostic> report;

    public Planner(
            Hierarchy hierarchy, Wrappers wrappers, Codecs codecs, Locator locator, Consumer<Diagnostic> report) {
        this.codecs = codecs;
        this.hierarchy = hierarchy;
        this.wrappers = wrappers;
        this.locator = locator;
        this.report = report;
    }

    /** A misuse is reported and its member left out, so that one build shows them all. */
    public List<Plan> plan(ClassNode type) {
        Placement placement = new Placement(type, wrappers, locator);
        try {
            placement.checkClass();
        } catch (WeaveException misuse) {
            report.accept(Diagnostic.error(locator.placeOfClass(), misuse.rule(), misuse.fix()));
        }
        NetworkPlanner network = new NetworkPlanner(type, hierarchy, codecs);
        List<Plan> plans = new ArrayList<>();
        Member.allOf(type).forEach(member -> {
            try {
                List<Wrapper> applying = placement.wrappersOf(member);
                if (!applying.isEmpty()) {
                    plans.add(plan(member, applying, network.plan(member, applying)));
                }
            } catch (WeaveException misuse) {
                report.accept(Diagnostic.error(locator.placeOf(member), misuse.rule(), misuse.fix()));
            }
        });
        return plans;
    }

    private Plan plan(Member member, List<Wrapper> applying, Optional<Shared> shared) {
        List<Wrapper> general =
                applying.stream().filter(w -> !w.isPartOfStore()).toList();
        List<Plan.Layer> layers = WrittenOrder.sort(general, member, locator).stream()
                .map(wrapper -> new Plan.Layer(
                        wrapper,
                        wrapper.isRpc()
                                ? Optional.empty()
                                : Optional.of(Callbacks.callbackOf(wrapper, member, hierarchy))))
                .toList();
        Optional<Callee> hook =
                applying.stream().filter(Wrapper::isChange).findFirst().map(change -> hookOf(change, member));
        Map<Use, AnnotationValue> attributes =
                general.stream().allMatch(Wrapper::isRpc) ? Map.of() : attributesOf(member);
        Optional<Member> presentValue = general.stream()
                .filter(wrapper -> wrapper.kind() == Wrapper.Kind.PROPERTY_SET)
                .findAny()
                .flatMap(
                        unused -> member.isField() ? Optional.of(member) : Properties.counterpartOf(member, hierarchy));
        return new Plan(member, attributes, layers, hook, presentValue, shared);
    }

    private Map<Use, AnnotationValue> attributesOf(Member member) {
        Map<Use, AnnotationValue> attributes = new LinkedHashMap<>();
        for (Use use : wrappers.usesOn(member)) {
            // A compiler may add annotations whose classes are on no class path.
            if (hierarchy.find(use.type()).isPresent()) {
                attributes.put(use, new AnnotationReader(hierarchy, member, use, wrappers.isWrapper(use)).read());
            }
        }
        return attributes;
    }

    private Callee hookOf(Wrapper change, Member field) {
        String name = Annotations.element(change.use().annotation(), "value", String.class)
                .filter(given -> !given.isEmpty())
                .orElse(Properties.defaultHookOf(field));
        return Callbacks.hookOf(name, field, hierarchy);
    }
}
