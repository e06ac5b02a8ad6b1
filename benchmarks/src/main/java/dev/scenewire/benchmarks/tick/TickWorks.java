package dev.scenewire.benchmarks.tick;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for a tick. */
public final class TickWorks {
    private TickWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(100_000);
        return List.of(new Work(
                        "Tick, 100,000 behaviours",
                        jmh.of("Scenewire", SceneTicks.class, size),
                        Claim.within(1.3, jmh.of("Dense array", ArrayTicks.class, size)),
                        Claim.aheadOf(jmh.of("Artemis-odb", ArtemisTicks.class, size)),
                        Claim.aheadOf(jmh.of("Ashley", AshleyTicks.class, size)),
                        Claim.aheadOf(jmh.of("jMonkeyEngine", JmeTicks.class, size)))
                .allocatingNothing());
    }
}
