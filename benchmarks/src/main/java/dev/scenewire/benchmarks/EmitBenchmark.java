package dev.scenewire.benchmarks;

import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One emit to eight listeners, beside a loop over an array of the very same callbacks. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 300, time = 10, timeUnit = TimeUnit.MILLISECONDS)
public class EmitBenchmark {
    private static final int LISTENERS = 8;

    static final class Hit {
        int damage = 3;
    }

    static final class Listener extends Behaviour {
        int total;
    }

    /** How many classes the callbacks have between them: with one, the JIT inlines them all. */
    @Param({"1", "8"})
    public int classes;

    final List<Listener> listeners = new ArrayList<>();
    private final Behaviour emitter = new Listener();
    private final Event<Hit> event = new Event<>();
    private final Runnable[] runnables = new Runnable[LISTENERS];
    private final Hit hit = new Hit();

    @SuppressWarnings("unchecked")
    private final Consumer<Hit>[] consumers = (Consumer<Hit>[]) new Consumer<?>[LISTENERS];

    @Setup
    public void subscribe() {
        for (int i = 0; i < LISTENERS; i++) {
            Listener listener = new Listener();
            listeners.add(listener);
            consumers[i] = consumersOf(listener).get(i % classes);
            runnables[i] = runnablesOf(listener).get(i % classes);
            event.subscribe(listener, consumers[i]);
            emitter.subscribe(listener, "hit", runnables[i]);
            emitter.subscribe(listener, "miss", runnables[i]);
        }
    }

    @Benchmark
    public void typed() {
        event.emit(hit);
    }

    @Benchmark
    public void typedByHand() {
        Hit payload = hit;
        for (Consumer<Hit> consumer : consumers) {
            consumer.accept(payload);
        }
    }

    @Benchmark
    public void named() {
        emitter.emit("hit");
    }

    @Benchmark
    public void namedByHand() {
        for (Runnable runnable : runnables) {
            runnable.run();
        }
    }

    // Each lambda is a class of its own.
    private static List<Consumer<Hit>> consumersOf(Listener to) {
        return List.of(
                hit -> to.total += hit.damage,
                hit -> to.total += hit.damage + 1,
                hit -> to.total += hit.damage + 2,
                hit -> to.total += hit.damage + 3,
                hit -> to.total += hit.damage + 4,
                hit -> to.total += hit.damage + 5,
                hit -> to.total += hit.damage + 6,
                hit -> to.total += hit.damage + 7);
    }

    private static List<Runnable> runnablesOf(Listener to) {
        return List.of(
                () -> to.total += 3,
                () -> to.total += 4,
                () -> to.total += 5,
                () -> to.total += 6,
                () -> to.total += 7,
                () -> to.total += 8,
                () -> to.total += 9,
                () -> to.total += 10);
    }
}
