package dev.scenewire.benchmarks;

import dev.scenewire.World;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One network tick of 1,000 objects, of which a tenth move: a different tenth each time, picked at random. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 20, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 300, time = 10, timeUnit = TimeUnit.MILLISECONDS)
public class SyncBenchmark {
    static final int PATTERNS = 64;
    private static final int OBJECTS = 1000;
    private static final float DT = 1 / 30f;

    /** Which objects move in each tick, in the order that they would update. */
    static final class Script {
        private final int[][] patterns = new int[PATTERNS][];
        private int tick;

        Script() {
            Random random = new Random(1);
            Arrays.setAll(
                    patterns,
                    i -> random.ints(0, OBJECTS)
                            .distinct()
                            .limit(OBJECTS / 10)
                            .sorted()
                            .toArray());
        }

        int[] next() {
            return patterns[tick++ & (PATTERNS - 1)];
        }

        /** Never what it was for any object's last move, however long the run. */
        float place() {
            return (tick & 0xfffff) * 0.37f;
        }
    }

    /** A host with one client. */
    @State(Scope.Thread)
    public static class Worlds {
        @Param("1000")
        public int objects = OBJECTS;

        final Pipe pipe = new Pipe();
        private final Script script = new Script();
        private final BenchRoot root = BenchRoot.host(pipe);
        private final World host = root.world();
        final World client = BenchRoot.join(pipe).world();
        private Mover[] movers = {};

        @Setup
        public void fill() {
            movers =
                    Stream.generate(() -> root.createMover(null)).limit(objects).toArray(Mover[]::new);
            Arrays.stream(movers).forEach(mover -> host.network().spawn(Objects.requireNonNull(mover.object())));
            tick();
        }

        void move() {
            for (int index : script.next()) {
                Mover mover = movers[index];
                mover.x = script.place();
                mover.y = -script.place();
            }
        }

        void tick() {
            host.tick(DT);
            client.tick(DT);
        }
    }

    /** The hand-written side. */
    @State(Scope.Thread)
    public static class ByHand {
        final KryoPeer peer = new KryoPeer(OBJECTS);
        private final Script script = new Script();

        void move() {
            for (int index : script.next()) {
                KryoPeer.Entity entity = peer.onHost[index];
                entity.setX(script.place());
                entity.setY(-script.place());
            }
        }
    }

    /** Nothing is dirty when the timing starts. */
    public static class Sent extends Worlds {
        @Setup(Level.Invocation)
        public void prepare() {
            tick();
        }
    }

    /** Nothing is dirty when the timing starts. */
    public static class SentByHand extends ByHand {
        @Setup(Level.Invocation)
        public void prepare() {
            peer.sendStreamed();
        }
    }

    /** The writes have been made when the timing starts. */
    public static class Moved extends Worlds {
        @Setup(Level.Invocation)
        public void prepare() {
            move();
        }
    }

    /** The writes have been made when the timing starts. */
    public static class MovedByHand extends ByHand {
        @Setup(Level.Invocation)
        public void prepare() {
            move();
        }
    }

    /** The mean bytes of a tick, for Scenewire and for the smaller of the Kryo messages. */
    static double[] bytesPerTick() {
        Worlds worlds = new Worlds();
        ByHand messages = new ByHand();
        ByHand streamed = new ByHand();
        worlds.fill();
        long joining = worlds.pipe.bytesToClient();
        long kryo = 0;
        for (int tick = 0; tick < PATTERNS; tick++) {
            worlds.move();
            worlds.tick();
            messages.move();
            streamed.move();
            kryo += Math.min(messages.peer.sendMessages(), streamed.peer.sendStreamed());
        }
        return new double[] {(worlds.pipe.bytesToClient() - joining) / (double) PATTERNS, kryo / (double) PATTERNS};
    }

    @Benchmark
    public void write(Sent sent) {
        sent.move();
    }

    @Benchmark
    public void writeByHand(SentByHand sent) {
        sent.move();
    }

    @Benchmark
    public void rewrite(Worlds worlds) {
        worlds.move();
    }

    @Benchmark
    public void rewriteByHand(ByHand hand) {
        hand.move();
    }

    @Benchmark
    public void replicate(Moved moved) {
        moved.tick();
    }

    @Benchmark
    public int replicateByKryo(MovedByHand moved) {
        return moved.peer.sendMessages();
    }

    @Benchmark
    public int replicateByKryoSerializer(MovedByHand moved) {
        return moved.peer.sendStreamed();
    }

    @Benchmark
    public void idle(Worlds worlds) {
        worlds.tick();
    }
}
