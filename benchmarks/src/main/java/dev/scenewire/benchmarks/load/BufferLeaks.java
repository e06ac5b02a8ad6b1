package dev.scenewire.benchmarks.load;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.util.ResourceLeakDetector;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Hears of the Netty buffers of this process that were collected without having been released. */
final class BufferLeaks {
    private static final String CANARY = "leaked on purpose, to test the detector";
    private static final int MOST_COLLECTIONS = 50;
    private static final List<String> REPORTS = new CopyOnWriteArrayList<>();

    /** Tracks every buffer, with where it was made. */
    static final List<String> JVM_OPTIONS =
            List.of("-Dio.netty.leakDetection.level=paranoid", "-Dio.netty.leakDetection.targetRecords=1");

    private BufferLeaks() {}

    static void watch() {
        ByteBufUtil.setLeakListener((type, records) -> REPORTS.add(records));
    }

    /** One report for each place that has leaked. It leaks a buffer itself, and fails unless it hears of that one. */
    static List<String> find() {
        ByteBufAllocator.DEFAULT.buffer().touch(CANARY);
        for (int i = 0; REPORTS.stream().noneMatch(report -> report.contains(CANARY)); i++) {
            if (i == MOST_COLLECTIONS) {
                throw new LoadFailure("Netty's leak detector is deaf at level " + ResourceLeakDetector.getLevel());
            }
            collect();
        }
        collect();
        return REPORTS.stream().filter(report -> !report.contains(CANARY)).toList();
    }

    private static void collect() {
        ManagementFactory.getMemoryMXBean().gc();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        // The detector reports only as it tracks a new buffer.
        ByteBufAllocator.DEFAULT.buffer().release();
    }
}
