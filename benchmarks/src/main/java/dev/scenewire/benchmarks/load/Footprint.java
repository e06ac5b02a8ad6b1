package dev.scenewire.benchmarks.load;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetric;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/**
 * What a process holds after a full collection.
 *
 * @param pooled the bytes that Netty's allocator has taken, direct or not
 * @param descriptors open files and sockets; 0 where the system does not say
 */
record Footprint(long heap, long pooled, long descriptors, long threads) implements Serializable {
    static Footprint ofThisProcess() {
        // The second takes what the first has left to cleaners and finalisers.
        ManagementFactory.getMemoryMXBean().gc();
        System.runFinalization();
        ManagementFactory.getMemoryMXBean().gc();
        long heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
        ByteBufAllocatorMetric netty = ((ByteBufAllocatorMetricProvider) ByteBufAllocator.DEFAULT).metric();
        return new Footprint(
                heap,
                netty.usedDirectMemory() + netty.usedHeapMemory(),
                ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                        ? unix.getOpenFileDescriptorCount()
                        : 0,
                ManagementFactory.getThreadMXBean().getThreadCount());
    }
}
