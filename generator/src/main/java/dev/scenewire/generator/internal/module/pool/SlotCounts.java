package dev.scenewire.generator.internal.module.pool;

import dev.scenewire.generator.model.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;

/** The slot formula: a type's fields in the scene, plus its fields in each pooled prefab times that prefab's slots. */
final class SlotCounts {
    private final Map<Pooled, Long> slots = new HashMap<>();
    private final Map<Pooled, List<String>> terms = new HashMap<>();

    SlotCounts(PoolGraph graph, Map<Pooled, Long> inScene) {
        inScene.forEach((pooled, fields) -> add(pooled, fields, fields + " in the scene"));
        List<Pooled> order = graph.heldFirst();
        for (ListIterator<Pooled> holders = order.listIterator(order.size()); holders.hasPrevious(); ) {
            Pooled holder = holders.previous();
            long count = of(holder);
            if (count > 0) {
                graph.demandOf(holder.prefab().blueprint())
                        .forEach((held, fields) -> add(
                                held, Size.multiply(fields, count), fields + " in each of " + count + " " + holder));
            }
        }
    }

    long of(Pooled pooled) {
        return slots.getOrDefault(pooled, 0L);
    }

    /** The sum in words, such as {@code 1 in the scene + 3 in each of 2 Squad}. */
    String arithmetic(Pooled pooled) {
        return String.join(" + ", terms.getOrDefault(pooled, List.of("no field in the scene asks for it")));
    }

    private void add(Pooled pooled, long count, String term) {
        slots.merge(pooled, count, Size::add);
        terms.computeIfAbsent(pooled, unused -> new ArrayList<>()).add(term);
    }
}
