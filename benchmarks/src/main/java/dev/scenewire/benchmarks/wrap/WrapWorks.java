package dev.scenewire.benchmarks.wrap;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;
import java.util.stream.Stream;

/** The targets for wrappers, each with a callback that only goes on. */
public final class WrapWorks {
    private static final int HEROES = 256;
    private static final String NO_ESCAPE_ANALYSIS = "-XX:-DoEscapeAnalysis";

    private WrapWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        Claim directCall = Claim.within(1.5, jmh.of("Direct call", Wraps.DirectCall.class, HEROES));
        return Stream.of(
                        new Work(
                                "@Change, escape analysis off",
                                jmh.of("Scenewire", Wraps.Hook.class, HEROES, NO_ESCAPE_ANALYSIS),
                                Claim.within(
                                        1.2, jmh.of("Setter", Wraps.HookByHand.class, HEROES, NO_ESCAPE_ANALYSIS))),
                        new Work(
                                "Wrapped field",
                                jmh.of("Scenewire", Wraps.Write.class, HEROES),
                                Claim.within(1.5, jmh.of("Direct write", Wraps.DirectWrite.class, HEROES))),
                        new Work(
                                "Wrapped call, typed arguments",
                                jmh.of("Scenewire", Wraps.TypedCall.class, HEROES),
                                directCall),
                        new Work(
                                "Wrapped call, Object...",
                                jmh.of("Scenewire", Wraps.AnyCall.class, HEROES),
                                directCall,
                                Claim.beside(jmh.of("AspectJ", Wraps.AdvisedCall.class, HEROES)),
                                Claim.beside(jmh.of("JDK proxy", Wraps.ProxyCall.class, HEROES))))
                .map(Work::allocatingNothing)
                .toList();
    }
}
