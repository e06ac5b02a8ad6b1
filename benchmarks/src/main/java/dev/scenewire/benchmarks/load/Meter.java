package dev.scenewire.benchmarks.load;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import org.HdrHistogram.Histogram;

/** Takes a {@link Measurement}, on the host's ticking thread. */
final class Meter {
    private static final double MILLISECOND = 1e6;

    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Histogram ticks = new Histogram(3);
    private final Host host;
    private final long dropsBefore;
    private final Measurement.Totals start;
    private long late;

    Meter(Host host) {
        this.host = host;
        dropsBefore = host.traffic().drops();
        start = totals();
        // Each reading covers the time since the one before.
        system.getCpuLoad();
    }

    static double processCpu() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() / MILLISECOND;
    }

    /** Of the newest thread whose name starts so. */
    static double cpuOfThread(String name) {
        ThreadMXBean all = ManagementFactory.getThreadMXBean();
        long id = Arrays.stream(all.getThreadInfo(all.getAllThreadIds()))
                .filter(thread -> thread != null && thread.getThreadName().startsWith(name))
                .mapToLong(ThreadInfo::getThreadId)
                .max()
                .orElseThrow(() -> new LoadFailure("The host has no thread named " + name));
        return all.getThreadCpuTime(id) / MILLISECOND;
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
                host.traffic().drops() - dropsBefore,
                totals,
                system.getCpuLoad() * system.getAvailableProcessors() * totals.wall(),
                system.getSystemLoadAverage());
    }

    private Measurement.Totals totals() {
        Host.Traffic traffic = host.traffic();
        return new Measurement.Totals(
                System.nanoTime() / MILLISECOND,
                processCpu(),
                threads.getCurrentThreadCpuTime() / MILLISECOND,
                host.ioCpu(),
                traffic.bytesSent(),
                traffic.bytesReceived(),
                traffic.moves());
    }
}
