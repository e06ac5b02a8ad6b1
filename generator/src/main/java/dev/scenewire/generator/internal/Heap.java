package dev.scenewire.generator.internal;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;

/**
 * Ends a pass that is about to fill the heap. A JVM whose heap is nearly full collects garbage for a minute before it
 * gives up, and meanwhile has no room to start the thread that handles SIGTERM.
 */
public final class Heap {
    private static final int CALLS_PER_MEASUREMENT = 1024;

    // The gap between the two keeps a pass that just fits from forcing a full collection again and again.
    private static final double COLLECT_ABOVE = 0.9;
    private static final double REFUSE_ABOVE = 0.86;

    // Threads may overwrite each other's values, which only moves a measurement.
    private static int calls;
    private static volatile long lastUsed;

    private Heap() {}

    /** For each loop whose memory grows with a project's files. Throws {@link AbortException}. */
    public static void check(Place place) {
        check(0, place);
    }

    /** The same, where the pass is sure to need this many bytes more later. */
    public static void check(long laterBytes, Place place) {
        if (++calls % CALLS_PER_MEASUREMENT != 0) {
            return;
        }
        // Use has fallen only if a collection has just run. At any other time, much of it is garbage.
        long before = lastUsed;
        long used = measure();
        long limit = Runtime.getRuntime().maxMemory();
        if (used >= before || used + laterBytes < COLLECT_ABOVE * limit) {
            return;
        }
        System.gc();
        if (measure() + laterBytes > REFUSE_ABOVE * limit) {
            throw new AbortException(
                    place,
                    "the build needs more than its " + Diagnostics.number(limit >> 20) + " MB of memory",
                    "give it more, as with -Xmx4g in JAVA_OPTS for the command, MAVEN_OPTS for Maven or"
                            + " org.gradle.jvmargs for Gradle; or make the scene smaller");
        }
    }

    private static long measure() {
        long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        lastUsed = used;
        return used;
    }
}
