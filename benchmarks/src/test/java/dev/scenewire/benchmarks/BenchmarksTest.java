package dev.scenewire.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;

/** Holds that the benchmarks run and are fair. It times nothing. */
class BenchmarksTest {
    @Test
    void everyPeerRunsUnderJmh() throws RunnerException {
        for (Target target : Target.all()) {
            RunResult result = Report.measure(target.peer(), new Report.Effort(0, 0, 1, 10));
            assertThat(Report.row(target, result, result))
                    .startsWith("| " + target.name())
                    .contains("| 1.00 |");
        }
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
    void bothTicksDoTheSameWork() {
        TickBenchmark.Scene scene = new TickBenchmark.Scene();
        TickBenchmark.Dense dense = new TickBenchmark.Dense();
        scene.classes = 3;
        dense.classes = 3;
        scene.fill();
        dense.fill();
        new TickBenchmark().scenewire(scene);
        new TickBenchmark().byHand(dense);
        List<Float> values = scene.actors.stream().map(actor -> actor.value).toList();
        assertThat(values)
                .isEqualTo(dense.actors.stream().map(actor -> actor.value).toList());
        assertThat(values).filteredOn(value -> value != 0).hasSize(10_000);
    }
}
