package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for a write. */
public final class WriteWorks {
    private WriteWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int size = effort.size(1000);
        return List.of(new Work(
                        "@Sync and @Change writes",
                        jmh.of("Scenewire", SceneWrites.class, size),
                        Claim.within(1.2, jmh.of("Setters", SetterWrites.class, size)),
                        Claim.beside(jmh.of("AspectJ", AspectWrites.class, size)),
                        Claim.beside(jmh.of("PropertyChangeSupport", BeanWrites.class, size)))
                .allocatingNothing());
    }
}
