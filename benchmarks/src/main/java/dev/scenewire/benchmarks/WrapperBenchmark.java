package dev.scenewire.benchmarks;

import dev.scenewire.benchmarks.aspectj.Advised;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One write or call on each of 256 heroes. The values lie outside the JDK's cache of boxes, so boxing would show. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 300, time = 10, timeUnit = TimeUnit.MILLISECONDS)
public class WrapperBenchmark {
    private static final int HEROES = 256;
    private static final String NO_ESCAPE_ANALYSIS = "-XX:-DoEscapeAnalysis";

    final Hero[] heroes = new Hero[HEROES];
    final Advised[] advised = new Advised[HEROES];
    private final Hero.Face[] proxies = new Hero.Face[HEROES];
    private final int[] values = new int[HEROES + 1];
    private int shift;

    /** The rounds take turns between neighbouring values, of which a quarter are equal. */
    @Setup
    public void fill() {
        Random random = new Random(1);
        Arrays.setAll(values, i -> i % 4 == 1 ? values[i - 1] : 1_000 + random.nextInt(100_000));
        Arrays.setAll(heroes, i -> new Hero());
        Arrays.setAll(advised, i -> new Advised());
        Arrays.setAll(proxies, i -> heroes[i].proxy());
        Hero.useTheCallbacksElsewhere();
    }

    @Benchmark
    public void change() {
        int from = nextShift();
        for (int i = 0; i < heroes.length; i++) {
            heroes[i].health = values[i + from];
        }
    }

    @Benchmark
    public void changeByHand() {
        int from = nextShift();
        for (int i = 0; i < heroes.length; i++) {
            heroes[i].setHealthByHand(values[i + from]);
        }
    }

    @Benchmark
    @Fork(jvmArgsAppend = NO_ESCAPE_ANALYSIS)
    public void changeWithoutEscapeAnalysis() {
        change();
    }

    @Benchmark
    @Fork(jvmArgsAppend = NO_ESCAPE_ANALYSIS)
    public void changeByHandWithoutEscapeAnalysis() {
        changeByHand();
    }

    @Benchmark
    public void changeByAspectJ() {
        Advised.writeAll(advised, values, nextShift());
    }

    @Benchmark
    public void changeByProxy() {
        int from = nextShift();
        for (int i = 0; i < proxies.length; i++) {
            proxies[i].setPlainHealth(values[i + from]);
        }
    }

    @Benchmark
    public void write() {
        int from = nextShift();
        for (int i = 0; i < heroes.length; i++) {
            heroes[i].mana = values[i + from];
        }
    }

    @Benchmark
    public void writeDirectly() {
        int from = nextShift();
        for (int i = 0; i < heroes.length; i++) {
            heroes[i].plain = values[i + from];
        }
    }

    @Benchmark
    public int callTyped() {
        int sum = 0;
        for (int i = 0; i < heroes.length; i++) {
            sum += heroes[i].gainThroughTyped(values[i], i);
        }
        return sum;
    }

    @Benchmark
    public int callAny() {
        int sum = 0;
        for (int i = 0; i < heroes.length; i++) {
            sum += heroes[i].gainThroughAny(values[i], i);
        }
        return sum;
    }

    @Benchmark
    public int callDirectly() {
        int sum = 0;
        for (int i = 0; i < heroes.length; i++) {
            sum += heroes[i].gain(values[i], i);
        }
        return sum;
    }

    @Benchmark
    public int callByAspectJ() {
        int sum = 0;
        for (int i = 0; i < advised.length; i++) {
            sum += advised[i].gain(values[i], i);
        }
        return sum;
    }

    @Benchmark
    public int callByProxy() {
        int sum = 0;
        for (int i = 0; i < proxies.length; i++) {
            sum += proxies[i].gainPlain(values[i], i);
        }
        return sum;
    }

    private int nextShift() {
        shift ^= 1;
        return shift;
    }
}
