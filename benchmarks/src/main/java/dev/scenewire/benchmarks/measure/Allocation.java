package dev.scenewire.benchmarks.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Weighs what a job allocates on the calling thread. */
final class Allocation {
    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Job job;

    private Allocation(Job job) {
        this.job = job;
    }

    /**
     * The mean bytes of a run, over one window in which every byte counts. Half as long a window goes before it and is
     * never counted, because the JVM allocates in a thread when it starts to compile this loop.
     */
    static double perRun(Job job, long windowNanos) throws Exception {
        Allocation allocation = new Allocation(job);
        allocation.weigh(windowNanos / 2);
        return allocation.weigh(windowNanos);
    }

    private double weigh(long nanos) throws Exception {
        long before = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        long runs = 0;
        do {
            if (job instanceof Job.Prepared prepared) {
                prepared.prepare();
            }
            job.run();
            runs++;
        } while (System.nanoTime() - start < nanos);
        return (threads.getCurrentThreadAllocatedBytes() - before) / (double) runs;
    }
}
