package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sorts a member's wrappers: by priority, then as written. A class file keeps that order only within one retention,
 * and not around repeated annotations. Where that decides a tie, the source is asked.
 */
final class WrittenOrder {
    private static final Comparator<Wrapper> BY_PRIORITY =
            Comparator.comparingInt(Wrapper::priority).reversed();

    private WrittenOrder() {}

    static List<Wrapper> sort(List<Wrapper> wrappers, Member member, Locator locator) {
        if (wrappers.stream().noneMatch(one -> wrappers.stream().anyMatch(other -> isInDoubt(one, other, member)))) {
            return wrappers.stream().sorted(BY_PRIORITY).toList();
        }
        List<Use> uses = wrappers.stream().map(Wrapper::use).distinct().toList();
        List<List<Wrapper>> readings = locator.declarationsOf(member).stream()
                .flatMap(declaration -> positions(uses, declaration.annotations()).stream())
                .map(positions -> wrappers.stream()
                        .sorted(BY_PRIORITY.thenComparing(wrapper -> positions.getOrDefault(wrapper.use(), 0)))
                        .toList())
                .distinct()
                .toList();
        if (readings.size() != 1) {
            throw new WeaveException(
                    "the order of " + uses + " on " + member + " is not in the class file, and "
                            + (readings.isEmpty() ? "its source is not at hand" : "its line has several such classes"),
                    "give these wrappers different priorities");
        }
        return readings.get(0);
    }

    private static boolean isInDoubt(Wrapper one, Wrapper other, Member member) {
        return one.priority() == other.priority()
                && (one.kind() == other.kind() || !member.isField())
                && (one.use().visible() != other.use().visible()
                        || !Objects.equals(one.use().container(), other.use().container()));
    }

    /** Where each use is among the written names; nothing if one is not there. */
    private static Optional<Map<Use, Integer>> positions(List<Use> uses, List<String> written) {
        Map<Use, Integer> positions = new HashMap<>();
        for (Use use : uses) {
            List<Use> alike = uses.stream()
                    .filter(other -> other.type().equals(use.type()))
                    .toList();
            mentions(use.type(), written, alike.size())
                    .skip(alike.indexOf(use))
                    .findFirst()
                    .or(() -> Optional.ofNullable(use.container())
                            .flatMap(
                                    container -> mentions(container, written, 1).findFirst()))
                    .ifPresent(position -> positions.put(use, position));
        }
        return Optional.of(positions).filter(found -> found.size() == uses.size());
    }

    /** Where a class is named. If a simple name could be another class's, the longer spellings are this one's. */
    private static Stream<Integer> mentions(String type, List<String> written, int count) {
        String full = "." + type.replace('/', '.').replace('$', '.');
        return IntStream.range(0, written.size())
                .filter(i -> full.endsWith("." + written.get(i).replace('$', '.')))
                .boxed()
                .sorted(Comparator.comparing(i -> -written.get(i).length()))
                .limit(count)
                .sorted();
    }
}
