package dev.scenewire.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Holds that the benchmarks run and are fair. It times nothing. */
class BenchmarksTest {
    @Test
    void everyPeerRunsUnderJmh() throws RunnerException {
        for (Target.Run peer :
                Target.all().stream().map(Target::peer).distinct().toList()) {
            if (peer.benchmark() != ConfigureBenchmark.class || Chromium.isInstalled() || System.getenv("CI") != null) {
                assertThat(Jmh.time(once(peer)).value()).isPositive();
            }
        }
    }

    @Test
    void sampleIsWovenWithoutErrors() throws RunnerException {
        Target.Run weave = new Target.Run(WeaveBenchmark.class, "weaveWarm", Map.of("wrapped", "10"));
        assertThat(Jmh.time(once(weave)).value()).isPositive();
    }

    @Test
    @Timeout(120)
    void watchFollowsEachKindOfEditAndAnIdlePassWritesNothing() throws Exception {
        WatchBenchmark watch = new WatchBenchmark();
        watch.fighters = 20;
        watch.start();
        watch.addMember();
        assertThat(watch.heapAfter(2)).isPositive();
        assertThat(watch.filesWrittenByAnIdlePass()).isZero();
        watch.stop();
    }

    private static ChainedOptionsBuilder once(Target.Run run) {
        return Jmh.optionsFor(run)
                .param("fighters", "20")
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1);
    }

    @Test
    void everyWriteAndEveryCallDoesTheSameWork() {
        List<Consumer<WrapperBenchmark>> writes = List.of(
                WrapperBenchmark::change,
                WrapperBenchmark::changeByHand,
                WrapperBenchmark::changeByAspectJ,
                WrapperBenchmark::changeByProxy);
        List<ToIntFunction<WrapperBenchmark>> calls = List.of(
                WrapperBenchmark::callTyped,
                WrapperBenchmark::callAny,
                WrapperBenchmark::callDirectly,
                WrapperBenchmark::callByAspectJ,
                WrapperBenchmark::callByProxy);
        assertThat(writes.stream().map(BenchmarksTest::healthLostBy).distinct())
                .singleElement()
                .isNotEqualTo(0L);
        assertThat(calls.stream().map(call -> call.applyAsInt(heroes())).distinct())
                .hasSize(1);
    }

    private static long healthLostBy(Consumer<WrapperBenchmark> write) {
        WrapperBenchmark benchmark = heroes();
        write.accept(benchmark);
        return IntStream.range(0, benchmark.heroes.length)
                .mapToLong(i -> benchmark.heroes[i].lost + benchmark.advised[i].lost)
                .sum();
    }

    private static WrapperBenchmark heroes() {
        WrapperBenchmark benchmark = new WrapperBenchmark();
        benchmark.fill();
        return benchmark;
    }

    @Test
    void rowJudgesTheMedianRoundAndItsAllocation() {
        Target emit = Target.all().get(0);
        assertThat(Report.row(emit, List.of(round(30), round(9), round(11)), 0.1))
                .endsWith("| 11.0 ns | 10.0 ns | 1.10 (0.90 to 3.00) | 1.2 | 0 B | yes |");
        assertThat(Report.row(emit, List.of(round(13)), 0)).endsWith("| 0 B | **no** |");
        assertThat(Report.row(emit, List.of(round(10)), 16)).endsWith("| 16 B | **no** |");
    }

    private static Report.Round round(double time) {
        return new Report.Round(new Jmh.Time(time, "ns"), new Jmh.Time(10, "ns"));
    }

    @Test
    void everyEmitDoesTheSameWork() {
        List<Consumer<EmitBenchmark>> contenders = List.of(
                EmitBenchmark::typed, EmitBenchmark::typedByHand, EmitBenchmark::named, EmitBenchmark::namedByHand);
        for (Consumer<EmitBenchmark> contender : contenders) {
            EmitBenchmark benchmark = new EmitBenchmark();
            benchmark.classes = 8;
            benchmark.subscribe();
            contender.accept(benchmark);
            assertThat(benchmark.listeners).map(listener -> listener.total).containsExactly(3, 4, 5, 6, 7, 8, 9, 10);
        }
    }

    @Test
    void everyReplicationBringsTheClientTheSamePlaces() {
        SyncBenchmark benchmark = new SyncBenchmark();
        SyncBenchmark.Moved worlds = new SyncBenchmark.Moved();
        List<SyncBenchmark.MovedByHand> hands =
                List.of(new SyncBenchmark.MovedByHand(), new SyncBenchmark.MovedByHand());
        worlds.fill();
        // Longer than the idle time, so that a client that had been dropped would show.
        for (int tick = 0; tick < 400; tick++) {
            worlds.prepare();
            hands.forEach(SyncBenchmark.MovedByHand::prepare);
            benchmark.replicate(worlds);
            benchmark.replicateByKryo(hands.get(0));
            benchmark.replicateByKryoSerializer(hands.get(1));
        }

        List<String> places = worlds.client.objects().stream()
                .map(object -> object.get(Mover.class))
                .map(mover -> mover.x + " " + mover.y)
                .toList();
        assertThat(Set.copyOf(places)).hasSizeGreaterThan(20);
        assertThat(hands)
                .allSatisfy(hand -> assertThat(hand.peer.onClient)
                        .extracting(entity -> entity.x + " " + entity.y)
                        .isEqualTo(places));
    }

    @Test
    void everyTickDoesTheSameWork() {
        TickBenchmark.Scene scene = new TickBenchmark.Scene();
        TickBenchmark.Dense dense = new TickBenchmark.Dense();
        scene.classes = 3;
        dense.classes = 3;
        scene.fill();
        dense.fill();
        new TickBenchmark().scenewire(scene);
        new TickBenchmark().arrayOfBehaviours(scene);
        new TickBenchmark().arrayOfBareObjects(dense);
        new TickBenchmark().arrayOfBareObjects(dense);
        List<Float> values = scene.actors.stream().map(actor -> actor.value).toList();
        assertThat(values)
                .isEqualTo(dense.actors.stream().map(actor -> actor.value).toList());
        assertThat(values).filteredOn(value -> value != 0).hasSize(10_000);
    }
}
