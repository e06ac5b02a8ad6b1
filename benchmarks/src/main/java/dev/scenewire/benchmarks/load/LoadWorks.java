package dev.scenewire.benchmarks.load;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Reading;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;
import java.util.Optional;

/** The CPU time that the host's whole process takes for a tick of the town. Its size is the number of objects. */
public record LoadWorks(Effort effort) {
    public static List<Work> all(Effort effort) {
        LoadWorks works = new LoadWorks(effort);
        return List.of(new Work(
                "Host CPU, 256 clients and 10,000 objects",
                works.contender("Scenewire", ScenewireHost.class, ScenewireCrowd.class),
                Claim.within(0.75, works.contender("KryoNet", KryoNetHost.class, KryoNetCrowd.class))));
    }

    private Contender contender(String name, Class<? extends Host> host, Class<? extends Crowd> crowd) {
        List<String> options = effort == Effort.TEST ? List.of("-XX:TieredStopAtLevel=1") : List.of();
        return new Contender(name, () -> {
            try (Rig<?, ?> rig = new Rig<>(host, crowd, "tcp", options)) {
                return round(rig, Shape.of(effort == Effort.TEST ? 4 : 256, effort.size(10_000)));
            }
        });
    }

    /** Where an avatar ends up depends on timing, so the result has what the clients saw first, and the residents. */
    private Reading round(Rig<?, ?> rig, Shape shape) throws InterruptedException {
        rig.gather(shape);
        rig.pauseAndCheck();
        long views = rig.crowd.ask(
                peer -> peer.census().stream().mapToLong(Census::digestOfView).sum());
        List<Measurement> stretches = switch (effort) {
            case TEST -> play(rig, 1, 2);
            case QUICK, TENFOLD -> play(rig, 13 * Peer.TICK_RATE, 2 * Peer.TICK_RATE);
            case FULL -> play(rig, 21 * Peer.TICK_RATE, 3 * Peer.TICK_RATE);
        };
        rig.pauseAndCheck();
        if (effort != Effort.TEST) {
            requirePace(stretches, shape);
        }
        long places = rig.host.ask(peer -> peer.census().digestOfPlaces(shape.objects()));
        rig.closeWorld();
        return new Reading(
                views + " " + places,
                stretches.stream().map(LoadWorks::nanosATick).toList());
    }

    /** The system counts a process's time in steps of 10 ms, which a test's stretch may not reach. */
    private static double nanosATick(Measurement stretch) {
        return 1e6
                * stretch.perTick(
                        Math.max(stretch.totals().processCpu(), stretch.totals().tickCpu()));
    }

    private static List<Measurement> play(Rig<?, ?> rig, int warmUpTicks, int ticksEach) throws InterruptedException {
        rig.host.tell(peer -> peer.stretches.start(warmUpTicks, ticksEach));
        // A question costs the host CPU time, so none is asked before the end is due.
        rig.play((double) (warmUpTicks + Stretches.COUNT * ticksEach + 2) / Peer.TICK_RATE);
        Rig.await(() -> rig.host.ask(peer -> peer.stretches.measured()).size() < Stretches.COUNT
                ? Optional.of("the host has yet to play its ticks")
                : Optional.empty());
        return rig.host.ask(peer -> peer.stretches.measured());
    }

    private static void requirePace(List<Measurement> stretches, Shape shape) {
        double moves = stretches.stream()
                .mapToDouble(
                        stretch -> stretch.perSecond((double) stretch.totals().moves()) / shape.clients())
                .average()
                .orElseThrow();
        if (moves < Trial.FEWEST_MOVES) {
            throw new LoadFailure("The clients fell behind, to " + Table.decimal(moves, 1) + " moves a second");
        }
    }
}
