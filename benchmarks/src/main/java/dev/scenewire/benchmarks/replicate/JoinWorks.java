package dev.scenewire.benchmarks.replicate;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for joining. */
public final class JoinWorks {
    private JoinWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(10_000);
        Contender kryo = jmh.of("Kryo snapshot", KryoJoins.class, size);
        return List.of(new Work(
                        "Join 10,000 objects",
                        jmh.of("Scenewire", SceneJoins.class, size),
                        Claim.aheadOf(kryo),
                        Claim.smallerThan(kryo))
                .atMost(Work.Limit.GROWTH, 12));
    }
}
