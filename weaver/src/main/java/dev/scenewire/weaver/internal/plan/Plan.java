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
 * @param shared what {@code @Sync} or {@code @Rpc} makes of it
 */
public record Plan(
        Member member,
        Map<Use, AnnotationValue> attributes,
        List<Layer> layers,
        Optional<Callee> hook,
        Optional<Member> presentValue,
        Optional<Shared> shared) {
    /** A wrapper with its callback. An {@code @Rpc} has none, because its code is written in place. */
    public record Layer(Wrapper wrapper, Optional<Callee> callee) {}

    public Optional<Shared.Field> syncedField() {
        return shared.filter(Shared.Field.class::isInstance).map(Shared.Field.class::cast);
    }
}
