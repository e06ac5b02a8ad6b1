package dev.scenewire.benchmarks.heap;

import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Programs;
import dev.scenewire.benchmarks.measure.Reading;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Weighs a population in a JVM of its own: the heap with many objects less the heap with one, for each one more. */
public final class LiveHeap {
    /** With these, a full collection leaves no dead space, and the heap in use is counted in bytes and not regions. */
    private static final List<String> JVM_OPTIONS =
            List.of("-Xmx4g", "-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1", "-XX:-UseTLAB");

    private record Weight(long bytes, double digest) {}

    private LiveHeap() {}

    static Contender contender(String name, Population population, int objects) {
        return new Contender(name, () -> {
            String log = Programs.runJava(JVM_OPTIONS, LiveHeap.class, population.name(), String.valueOf(objects));
            // The JVM or the log may have said something first.
            String[] words = StringUtils.split(log);
            return new Reading(
                    words[words.length - 2], List.of(), Double.parseDouble(words[words.length - 1]), Double.NaN);
        });
    }

    public static void main(String[] arguments) {
        Population population = Population.valueOf(arguments[0]);
        int objects = Integer.parseInt(arguments[1]);
        // The first weighing loads the classes, whose own data would count as the objects'.
        weigh(population, 1);
        Weight one = weigh(population, 1);
        Weight many = weigh(population, objects);
        System.out.println(many.digest + " " + (many.bytes - one.bytes) / (objects - 1.0));
    }

    private static Weight weigh(Population population, int objects) {
        Population.Held held = population.make(objects);
        try {
            System.gc();
            return new Weight(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(), held.digest());
        } finally {
            Reference.reachabilityFence(held);
        }
    }
}
