package dev.scenewire.benchmarks.tick;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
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
        Contender array = jmh.of("Dense array", ArrayTicks.class, size);
        Claim artemis = Claim.aheadOf(jmh.of("Artemis-odb", ArtemisTicks.class, size));
        Claim ashley = Claim.aheadOf(jmh.of("Ashley", AshleyTicks.class, size));
        Claim jme = Claim.aheadOf(jmh.of("jMonkeyEngine", JmeTicks.class, size));
        return List.of(
                new Work(
                                "Tick, 100,000 behaviours",
                                jmh.of("Scenewire", SceneTicks.class, size),
                                Claim.within(1.3, array),
                                artemis,
                                ashley,
                                jme)
                        .allocatingNothing(),
                new Work(
                                "Tick, updates by class",
                                jmh.of("Scenewire", SceneTicks.ByClass.class, size),
                                Claim.within(1.3, jmh.of("An array for each class", ArrayTicks.ByClass.class, size)),
                                Claim.beside(array),
                                artemis)
                        .allocatingNothing());
    }
}
