package dev.scenewire.benchmarks.load;

import com.sun.management.OperatingSystemMXBean;
import dev.scenewire.benchmarks.TownRoot;
import dev.scenewire.net.NetworkStats;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.HdrHistogram.Histogram;

/** Takes a {@link Measurement}, on the host's ticking thread. */
final class Meter {
    private static final double MILLISECOND = 1e6;
    private static final String IO_THREAD = "scenewire-host";

    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Histogram ticks = new Histogram(3);
    private final TownRoot root;
    private final long ioThread;
    private final long dropsBefore;
    private final Measurement.Totals start;
    private long late;

    Meter(TownRoot root) {
        this.root = root;
        ioThread = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(IO_THREAD))
                .mapToLong(Thread::getId)
                .max()
                .orElseThrow(() -> new LoadFailure("The host has no thread named " + IO_THREAD));
        dropsBefore = drops();
        start = totals();
        // Each reading covers the time since the one before.
        system.getCpuLoad();
    }

    static double processCpu() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() / MILLISECOND;
    }

    void record(long due, long began, long ended) {
        ticks.recordValue(ended - began);
        late += ended - due > Peer.TICK_NANOS ? 1 : 0;
    }

    Measurement read() {
        Measurement.Totals totals = totals().since(start);
        return new Measurement(
                ticks.getTotalCount(),
                ticks.getValueAtPercentile(50) / MILLISECOND,
                ticks.getValueAtPercentile(99) / MILLISECOND,
                ticks.getMaxValue() / MILLISECOND,
                late,
                drops() - dropsBefore,
                totals,
                system.getCpuLoad() * system.getAvailableProcessors() * totals.wall(),
                system.getSystemLoadAverage());
    }

    private long drops() {
        return root.world().network().stats().drops().values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private Measurement.Totals totals() {
        NetworkStats stats = root.world().network().stats();
        return new Measurement.Totals(
                System.nanoTime() / MILLISECOND,
                processCpu(),
                threads.getCurrentThreadCpuTime() / MILLISECOND,
                threads.getThreadCpuTime(ioThread) / MILLISECOND,
                stats.bytesSent(),
                stats.bytesReceived(),
                root.town().events().moves());
    }
}
