package dev.scenewire.benchmarks.load;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.util.ResourceLeakDetector;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Hears of the Netty buffers of this process that were collected without having been released. */
final class BufferLeaks {
    private static final String CANARY = "leaked on purpose, to test the detector";
    private static final int MOST_COLLECTIONS = 50;
    private static final List<String> REPORTS = new CopyOnWriteArrayList<>();

    private BufferLeaks() {}

    static void watch() {
        ByteBufUtil.setLeakListener((type, records) -> REPORTS.add(records));
    }

    /** One report for each place that has leaked. It leaks a buffer itself, and fails unless it hears of that one. */
    static List<String> find() {
        // Netty would log the canary as an error.
        PrintStream log = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            awaitCanary();
        } finally {
            System.setErr(log);
        }
        return REPORTS.stream().filter(report -> !report.contains(CANARY)).toList();
    }

    private static void awaitCanary() {
        ByteBufAllocator.DEFAULT.buffer().touch(CANARY);
        for (int i = 0; REPORTS.stream().noneMatch(report -> report.contains(CANARY)); i++) {
            if (i == MOST_COLLECTIONS) {
                throw new LoadFailure("Netty's leak detector is deaf at level " + ResourceLeakDetector.getLevel());
            }
            collect();
        }
        collect();
    }

    private static void collect() {
        ManagementFactory.getMemoryMXBean().gc();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        // The detector reports only as it tracks a new buffer.
        ByteBufAllocator.DEFAULT.buffer().release();
    }
}
