package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Sorts a member's wrappers: by priority, then as written. A class file keeps that order only within one retention,
 * and not around repeated annotations. Where that decides a tie, the source is asked.
 */
final class WrittenOrder {
    private WrittenOrder() {}

    static List<Wrapper> sort(List<Wrapper> wrappers, Member member, Locator locator) {
        Comparator<Wrapper> order = Comparator.comparingInt(Wrapper::priority).reversed();
        if (wrappers.stream().anyMatch(one -> wrappers.stream().anyMatch(other -> isInDoubt(one, other, member)))) {
            Map<Use, Integer> positions = positions(wrappers, member, locator.annotationsOf(member));
            order = order.thenComparing(wrapper -> positions.getOrDefault(wrapper.use(), 0));
        }
        return wrappers.stream().sorted(order).toList();
    }

    private static boolean isInDoubt(Wrapper one, Wrapper other, Member member) {
        return one.priority() == other.priority()
                && (one.kind() == other.kind() || !member.isField())
                && (one.use().visible() != other.use().visible()
                        || !Objects.equals(one.use().container(), other.use().container()));
    }

    private static Map<Use, Integer> positions(List<Wrapper> wrappers, Member member, List<String> written) {
        List<Use> uses = wrappers.stream().map(Wrapper::use).distinct().toList();
        Map<Use, Integer> positions = new HashMap<>();
        for (Use use : uses) {
            long earlier = positions.keySet().stream()
                    .filter(seen -> seen.type().equals(use.type()))
                    .count();
            long count = uses.stream()
                    .filter(other -> other.type().equals(use.type()))
                    .count();
            int position = mentions(use.type(), written, count)
                    .skip(earlier)
                    .findFirst()
                    .orElseGet(() -> mentions(Objects.requireNonNullElse(use.container(), ""), written, 1)
                            .findFirst()
                            .orElseThrow(() -> new WeaveException(
                                    "the order of " + uses + " on " + member
                                            + " is not in the class file, and its source is not at hand",
                                    "give these wrappers different priorities")));
            positions.put(use, position);
        }
        return positions;
    }

    /** Where a class is named. If a simple name could be another class's, the longer spellings are this one's. */
    private static IntStream mentions(String type, List<String> written, long count) {
        String full = "." + type.replace('/', '.').replace('$', '.');
        return IntStream.range(0, written.size())
                .filter(i -> full.endsWith("." + written.get(i).replace('$', '.')))
                .boxed()
                .sorted(Comparator.comparing(i -> -written.get(i).length()))
                .limit(count)
                .mapToInt(Integer::intValue)
                .sorted();
    }
}
