package dev.scenewire.benchmarks.replicate;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The targets for replicating exact values to a client that sees everything. */
public final class ReplicateWorks {
    private static final int SMALL_WORLD = 1000;
    private static final int LARGE_WORLD = 100_000;

    private ReplicateWorks() {}

    public static List<Work> all(Effort effort) {
        if (!Colyseus.canRun()) {
            System.err.println("Colyseus is left out, as it needs node and npm on the PATH.");
        }
        List<Work> works = new ArrayList<>();
        for (int objects : List.of(SMALL_WORLD, LARGE_WORLD)) {
            for (int percent : List.of(1, 10, 100)) {
                works.add(deltas(effort, objects, percent));
            }
        }
        return works;
    }

    private static Work deltas(Effort effort, int usual, int percent) {
        Jmh jmh = new Jmh(effort);
        int objects = Math.max(100, effort.size(usual));
        List<Integer> shape = List.of(objects, percent);
        List<Claim> claims = new ArrayList<>(List.of(
                Claim.within(usual == SMALL_WORLD ? 0.5 : 1, jmh.of("Kryo messages", KryoDeltas.class, shape)),
                Claim.beside(jmh.of("ByteBuffer", BufferDeltas.class, shape))));
        if (Colyseus.canRun()) {
            claims.add(Claim.beside(Colyseus.contender(effort, objects, percent)));
        }
        claims.addAll(
                claims.stream().map(claim -> Claim.smallerThan(claim.peer())).toList());
        String name = String.format(Locale.ROOT, "Replicate %,d, %d%% moving", usual, percent);
        return new Work(name, jmh.of("Scenewire", SceneDeltas.class, shape), claims).allocatingNothing();
    }
}
