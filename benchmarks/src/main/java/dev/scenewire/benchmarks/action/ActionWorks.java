package dev.scenewire.benchmarks.action;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for a real game's replication. */
public final class ActionWorks {
    private ActionWorks() {}

    public static List<Work> all(Effort effort) {
        return List.of(
                // A client makes a new instance of what comes into view, so only fixed views can allocate nothing.
                work("Real game, roaming", effort, Script.ROAMING)
                        .atMost(Work.Limit.ALLOCATED, Double.POSITIVE_INFINITY),
                work("Real game, fixed views", effort, Script.FIXED_VIEWS).allocatingNothing());
    }

    private static Work work(String name, Effort effort, int laps) {
        Jmh jmh = new Jmh(effort);
        boolean tiny = effort == Effort.TEST;
        List<Integer> shape = List.of(tiny ? 400 : effort.size(10_000), tiny ? 2 : 32, laps);
        Contender kryo = jmh.of("Kryo messages", KryoMatch.class, shape);
        Contender buffer = jmh.of("ByteBuffer", BufferMatch.class, shape);
        return new Work(
                name,
                jmh.of("Scenewire", SceneMatch.class, shape),
                Claim.aheadOf(kryo),
                Claim.beside(buffer),
                Claim.smallerThan(kryo),
                Claim.smallerThan(buffer));
    }
}
