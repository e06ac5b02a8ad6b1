package dev.scenewire.benchmarks.tick;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for a tick, in which a tenth of the behaviours are enabled. */
public final class TickWorks {
    private TickWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(100_000);
        Contender array = jmh.of("Dense array", ArrayTicks.class, size);
        Contender artemis = jmh.of("Artemis-odb", ArtemisTicks.class, size);
        return List.of(
                new Work(
                                "Tick 10,000 of 100,000, in joining order",
                                jmh.of("Scenewire", SceneTicks.class, size),
                                Claim.within(1.2, array),
                                Claim.aheadOf(jmh.of("Ashley", AshleyTicks.class, size)),
                                Claim.aheadOf(jmh.of("jMonkeyEngine", JmeTicks.class, size)),
                                Claim.beside(artemis))
                        .allocatingNothing(),
                new Work(
                                "Tick 10,000 of 100,000, by class",
                                jmh.of("Scenewire", SceneTicks.ByClass.class, size),
                                Claim.aheadOf(artemis),
                                Claim.beside(jmh.of("An array for each class", ArrayTicks.ByClass.class, size)),
                                Claim.beside(array))
                        .allocatingNothing());
    }
}
