package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for prediction and lag compensation. */
public final class PredictWorks {
    private PredictWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int owned = effort.size(4);
        int objects = effort.size(100);
        return List.of(
                new Work(
                                "Predict 4 owned objects",
                                jmh.of("Scenewire", SceneSteps.class, owned),
                                Claim.beside(jmh.of("By hand", HandSteps.class, owned)))
                        .allocatingNothing(),
                new Work(
                                "Replay 20 steps of 100 objects",
                                jmh.of("Scenewire", SceneReplays.class, objects),
                                Claim.within(1.5, jmh.of("Copy and loop", HandReplays.class, objects)))
                        .allocatingNothing(),
                new Work(
                                "Rewind 100 objects",
                                jmh.of("Scenewire", SceneRewinds.class, objects),
                                Claim.beside(jmh.of("By hand", HandRewinds.class, objects)))
                        .allocatingNothing());
    }
}
