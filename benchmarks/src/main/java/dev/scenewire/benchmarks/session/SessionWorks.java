package dev.scenewire.benchmarks.session;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** The targets for changes of scene and for replies. */
public final class SessionWorks {

    private static final int IN_MEMORY = 0;
    private static final int OVER_TCP = 1;

    private SessionWorks() {}

    public static List<Work> all(Effort effort) {
        Jmh jmh = new Jmh(effort);
        int clients = effort.size(1);
        return List.of(
                new Work(
                        "Change of scene, 1,000 objects",
                        jmh.of("Scenewire", Levels.Changing.class, clients),
                        Claim.within(1.2, jmh.of("A load and a join", Levels.Loading.class, clients)),
                        Claim.beside(jmh.of("A close, a load and a join", Levels.Reloading.class, clients))),
                replies("Reply round trip", jmh, List.of(effort.size(1), OVER_TCP)),
                replies("Replies, 1,000 in memory", jmh, List.of(effort.size(1000), IN_MEMORY)));
    }

    private static Work replies(String name, Jmh jmh, List<Integer> shape) {
        return new Work(
                name,
                jmh.of("Scenewire", Questions.ByReply.class, shape),
                Claim.within(1.3, jmh.of("Two plain calls", Questions.ByTwoCalls.class, shape)));
    }
}
