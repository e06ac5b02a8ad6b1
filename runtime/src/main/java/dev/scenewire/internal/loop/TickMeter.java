package dev.scenewire.internal.loop;

import dev.scenewire.TickStats;
import java.util.Arrays;

/** Counts ticks by their length, in fixed memory and with no allocation. Any thread may call it. */
public final class TickMeter {
    private static final double SECOND = 1e9;
    private static final long SLICE_NANOS = 10_000_000_000L;
    private static final int SLICES = 6;

    /** Sixteen buckets to each doubling, so a percentile is at most a sixteenth too high. */
    private static final int FINE_BITS = 4;

    private static final int BUCKETS = Long.SIZE << FINE_BITS;

    private final long origin;
    private final int[][] counts = new int[SLICES][BUCKETS];
    private final long[] sums = new long[SLICES];
    private final long[] longest = new long[SLICES];
    private long newestSlice;
    private long count;
    private long overruns;
    private double totalSeconds;

    public TickMeter(long now) {
        origin = now;
    }

    public synchronized void record(long start, long end, boolean overran) {
        long nanos = Math.max(0, end - start);
        int slice = sliceAt(end);
        counts[slice][bucketOf(nanos)]++;
        sums[slice] += nanos;
        longest[slice] = Math.max(longest[slice], nanos);
        count++;
        overruns += overran ? 1 : 0;
        totalSeconds += nanos / SECOND;
    }

    public synchronized TickStats read(long now) {
        sliceAt(now);
        long recent = 0;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            recent += countIn(bucket);
        }
        long max = Arrays.stream(longest).max().orElse(0);
        double mean = recent == 0 ? 0 : (double) Arrays.stream(sums).sum() / recent;
        long p99 = Math.min(max, lengthAtRank(recent - recent / 100));
        return new TickStats(count, totalSeconds, overruns, mean / SECOND, p99 / SECOND, max / SECOND);
    }

    /** Also forgets the slices that have become too old. */
    private int sliceAt(long now) {
        long slice = (now - origin) / SLICE_NANOS;
        for (newestSlice = Math.max(newestSlice, slice - SLICES); newestSlice < slice; ) {
            int reused = (int) (++newestSlice % SLICES);
            Arrays.fill(counts[reused], 0);
            sums[reused] = 0;
            longest[reused] = 0;
        }
        return (int) (newestSlice % SLICES);
    }

    private long lengthAtRank(long rank) {
        int bucket = 0;
        for (long seen = countIn(0); seen < rank; seen += countIn(bucket)) {
            bucket++;
        }
        return longestIn(bucket);
    }

    private long countIn(int bucket) {
        long sum = 0;
        for (int[] slice : counts) {
            sum += slice[bucket];
        }
        return sum;
    }

    private static int bucketOf(long nanos) {
        int shift = Math.max(0, Long.SIZE - 1 - FINE_BITS - Long.numberOfLeadingZeros(nanos));
        return (shift << FINE_BITS) + (int) (nanos >> shift);
    }

    private static long longestIn(int bucket) {
        int shift = Math.max(0, (bucket >> FINE_BITS) - 1);
        return ((bucket - (shift << FINE_BITS) + 1L) << shift) - 1;
    }
}
