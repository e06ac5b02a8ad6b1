package dev.scenewire.benchmarks.save;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for saves. */
public final class SaveWorks {
    /** Every run gives the same result, and one takes long. */
    static final int CHECKED_RUNS = 2;

    private SaveWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(100_000);
        Contender saving = kryo(jmh, KryoSaves.Saving.class, size);
        return List.of(
                new Work(
                                "Save 100,000 objects",
                                jmh.of("Scenewire", SceneSaves.Saving.class, size),
                                Claim.aheadOf(saving),
                                Claim.smallerThan(saving),
                                Claim.beside(addingKryo(jmh, KryoSaves.Saving.class, size)))
                        .atMost(Work.Limit.GROWTH, 12),
                new Work(
                                "Restore 100,000 objects",
                                jmh.of("Scenewire", SceneSaves.Restoring.class, size),
                                Claim.aheadOf(kryo(jmh, KryoSaves.Restoring.class, size)),
                                Claim.beside(addingKryo(jmh, KryoSaves.Restoring.class, size)))
                        .atMost(Work.Limit.GROWTH, 12),
                new Work(
                        "Hold the tick to save 100,000 objects",
                        jmh.of("Scenewire", SceneSaves.ToFile.class, List.of(size, 0)),
                        Claim.within(0.5, jmh.of("The whole save", SceneSaves.ToFile.class, List.of(size, 1)))));
    }

    private static Contender kryo(Jmh jmh, Class<? extends Job> job, int size) {
        return jmh.of("Kryo compatible", job, List.of(size, KryoSaves.SKIPS_FIELDS));
    }

    private static Contender addingKryo(Jmh jmh, Class<? extends Job> job, int size) {
        return jmh.of("Kryo, fields only added", job, List.of(size, KryoSaves.ONLY_ADDS_FIELDS));
    }
}
