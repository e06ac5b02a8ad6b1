package dev.scenewire.generator.internal;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/**
 * Ends a pass that is about to fill the heap. A JVM whose heap is nearly full collects garbage for a minute before it
 * gives up, and meanwhile has no room to start the thread that handles SIGTERM.
 */
public final class Heap {
    private static final int CALLS_PER_MEASUREMENT = 1024;

    // The gap between the two keeps a pass that just fits from forcing a collection at each measurement.
    private static final double COLLECT_ABOVE = 0.9;
    private static final double REFUSE_ABOVE = 0.85;

    /** Threads may lose each other's counts, which only delays a measurement. */
    private static int calls;

    private Heap() {}

    /** For each loop whose memory grows with a project's files. Throws {@link AbortException}. */
    public static void check(Place place) {
        if (++calls % CALLS_PER_MEASUREMENT != 0 || !isFullerThan(COLLECT_ABOVE)) {
            return;
        }
        System.gc();
        if (isFullerThan(REFUSE_ABOVE)) {
            throw new AbortException(
                    place,
                    "the build has nearly used up its " + Diagnostics.number(Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory here",
                    "give it more, as with -Xmx4g in JAVA_OPTS for the command, MAVEN_OPTS for Maven or"
                            + " org.gradle.jvmargs for Gradle; or make the scene smaller");
        }
    }

    /** Asks about the pool of long-lived objects, which is the only kind of heap pool that supports a threshold. */
    private static boolean isFullerThan(double share) {
        Runtime runtime = Runtime.getRuntime();
        // Most builds are spared the time that the management classes take to load.
        if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2) {
            return false;
        }
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
                .map(MemoryPoolMXBean::getUsage)
                .anyMatch(usage -> usage.getMax() > 0 && usage.getUsed() > share * usage.getMax());
    }
}
