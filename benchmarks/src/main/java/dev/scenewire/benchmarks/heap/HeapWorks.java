package dev.scenewire.benchmarks.heap;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for an object's size. They include the behaviour's own 16 bytes, and its share of every table. */
public final class HeapWorks {
    private HeapWorks() {}

    public static List<Work> all(Effort effort) {
        int objects = effort.size(100_000);
        return List.of(
                work("Object size, local", Population.LOCAL, objects, 96),
                work("Object size, shared, on the host", Population.ON_HOST, objects, 200),
                work("Object size, shared, on a client", Population.ON_CLIENT, objects, 200));
    }

    private static Work work(String name, Population population, int objects, int mostBytes) {
        Contender plain = LiveHeap.contender("A plain object in a list", Population.BY_HAND, objects);
        return new Work(
                        name,
                        LiveHeap.contender("Scenewire", population, objects),
                        new Claim(Claim.Figure.BYTES, plain, Double.POSITIVE_INFINITY))
                .atMost(Work.Limit.LIVE_HEAP, mostBytes);
    }
}
