package dev.scenewire.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Holds that the benchmarks run and are fair. It times nothing. */
class BenchmarksTest {
    @Test
    void everyPeerRunsUnderJmh() throws RunnerException {
        for (Target target : Target.all()) {
            ChainedOptionsBuilder once =
                    Jmh.optionsFor(target.peer()).forks(0).warmupIterations(0).measurementIterations(1);
            assertThat(Jmh.time(once).value()).isPositive();
        }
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
