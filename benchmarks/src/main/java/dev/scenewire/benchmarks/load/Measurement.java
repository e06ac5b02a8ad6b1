package dev.scenewire.benchmarks.load;

import java.io.Serializable;

/**
 * What the host did over a stretch of time. Times are in milliseconds.
 *
 * @param late how many ticks ended after the next was due
 * @param drops how many connections ended
 * @param machineCpu the CPU time of all processes on the machine
 * @param loadAverage the machine's, over the last minute
 */
record Measurement(
        long ticks,
        double p50,
        double p99,
        double max,
        long late,
        long drops,
        Totals totals,
        double machineCpu,
        double loadAverage)
        implements Serializable {

    /** The counters that only grow. The CPU times are of the process, of the thread that ticks, and of Netty's. */
    record Totals(
            double wall,
            double processCpu,
            double tickCpu,
            double ioCpu,
            long bytesSent,
            long bytesReceived,
            long moves)
            implements Serializable {
        Totals since(Totals start) {
            return new Totals(
                    wall - start.wall,
                    processCpu - start.processCpu,
                    tickCpu - start.tickCpu,
                    ioCpu - start.ioCpu,
                    bytesSent - start.bytesSent,
                    bytesReceived - start.bytesReceived,
                    moves - start.moves);
        }
    }

    double perTick(double total) {
        return total / ticks;
    }

    double perSecond(double total) {
        return total * 1000 / totals.wall;
    }
}
