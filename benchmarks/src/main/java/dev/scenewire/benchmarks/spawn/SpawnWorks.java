package dev.scenewire.benchmarks.spawn;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The target for factories. */
public final class SpawnWorks {
    private SpawnWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(10_000);
        return List.of(new Work(
                "Spawn and destroy 10,000 prefabs",
                jmh.of("Scenewire", SceneSpawns.class, size),
                Claim.within(2, jmh.of("By hand", HandSpawns.class, size)),
                Claim.aheadOf(jmh.of("Ashley", AshleySpawns.class, size))));
    }
}
