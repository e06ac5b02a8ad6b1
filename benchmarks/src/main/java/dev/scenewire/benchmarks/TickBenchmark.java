package dev.scenewire.benchmarks;

import dev.scenewire.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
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

/** One tick of 100,000 actors, of which a tenth, scattered at random, update. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 10, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 300, time = 10, timeUnit = TimeUnit.MILLISECONDS)
public class TickBenchmark {
    private static final int ACTORS = 100_000;
    private static final float DT = 1 / 60f;

    /** The actors in creation order. Each side gets the same classes in the same order. */
    private static <T> List<T> populate(int classes, Supplier<T> idle, IntFunction<T> updating) {
        Random random = new Random(1);
        List<T> actors = new ArrayList<>();
        for (int block = 0; block < ACTORS / 10; block++) {
            int chosen = random.nextInt(10);
            for (int i = 0; i < 10; i++) {
                actors.add(i == chosen ? updating.apply(random.nextInt(classes)) : idle.get());
            }
        }
        return actors;
    }

    @State(Scope.Thread)
    public static class Scene {
        @Param({"1", "3"})
        public int classes;

        private final BenchRoot root = BenchRoot.load();
        final World world = root.world();
        List<Actors.Scenery> actors = List.of();
        Actors.Updating[] updating = {};

        @Setup
        public void fill() {
            actors = populate(classes, () -> root.createScenery(null), kind -> switch (kind) {
                case 0 -> root.createWalker(null);
                case 1 -> root.createSpinner(null);
                default -> root.createFader(null);
            });
            updating = actors.stream().filter(Actors.Updating.class::isInstance).toArray(Actors.Updating[]::new);
        }
    }

    @State(Scope.Thread)
    public static class Dense {
        @Param({"1", "3"})
        public int classes;

        List<HandWritten.Scenery> actors = List.of();
        HandWritten.Scenery[] updating = {};

        @Setup
        public void fill() {
            actors = populate(classes, HandWritten.Scenery::new, kind -> switch (kind) {
                case 0 -> new HandWritten.Walker();
                case 1 -> new HandWritten.Spinner();
                default -> new HandWritten.Fader();
            });
            updating = actors.stream()
                    .filter(actor -> actor.getClass() != HandWritten.Scenery.class)
                    .toArray(HandWritten.Scenery[]::new);
        }
    }

    @Benchmark
    public void scenewire(Scene scene) {
        scene.world.tick(DT);
    }

    /** The world's own behaviours, so that only the loop differs. */
    @Benchmark
    public void arrayOfBehaviours(Scene scene) {
        for (Actors.Updating actor : scene.updating) {
            actor.onUpdate(DT);
        }
    }

    /** No scene objects and no inherited fields, so the actors lie much closer together in memory. */
    @Benchmark
    public void arrayOfBareObjects(Dense dense) {
        for (HandWritten.Scenery actor : dense.updating) {
            actor.update(DT);
        }
    }
}
