package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is to be woven around one member.
 *
 * @param attributes its annotations in order, for callbacks to see
 * @param layers its wrappers, outermost first; on a field, those for reads and those for writes make two chains
 * @param hook what {@code @Change} calls
 * @param presentValue the field or getter behind a set wrapper's {@code get()}
 */
public record Plan(
        Member member,
        Map<Use, AnnotationValue> attributes,
        List<Layer> layers,
        Optional<Callee> hook,
        Optional<Member> presentValue) {

    /** A wrapper with its callback. */
    public record Layer(Wrapper wrapper, Callee callee) {}
}
