package dev.scenewire.benchmarks.event;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for events. With one class of listener the JIT compiler inlines them all, and with eight none. */
public final class EventWorks {
    private EventWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        List<Integer> oneClass = List.of(effort.size(8), 1);
        List<Integer> eightClasses = List.of(effort.size(8), 8);
        return List.of(
                typed("Event, 1 class", jmh, oneClass),
                typed("Event, 8 classes", jmh, eightClasses),
                named("Named event, 1 class", jmh, oneClass),
                named("Named event, 8 classes", jmh, eightClasses));
    }

    private static Work typed(String name, Jmh jmh, List<Integer> shape) {
        return new Work(
                        name,
                        jmh.of("Scenewire", Emits.Typed.class, shape),
                        Claim.within(1.2, jmh.of("Array loop", Emits.Loop.class, shape)),
                        Claim.aheadOf(jmh.of("Ashley signals", Emits.Ashley.class, shape)),
                        Claim.aheadOf(jmh.of("greenrobot", Emits.Greenrobot.class, shape)),
                        Claim.aheadOf(jmh.of("Guava", Emits.Guava.class, shape)))
                .allocatingNothing();
    }

    private static Work named(String name, Jmh jmh, List<Integer> shape) {
        return new Work(
                        name,
                        jmh.of("Scenewire", Emits.Named.class, shape),
                        Claim.within(1.2, jmh.of("Array loop", Emits.LoopWithoutPayload.class, shape)))
                .allocatingNothing();
    }
}
