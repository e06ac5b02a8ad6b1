package dev.scenewire;

/**
 * How long ticks take, in seconds. The first three are totals since the start. The others are over the last minute, and
 * 0 if it had no tick.
 *
 * @param overruns how many ticks ended after their world's next was due, as they were slow or had to wait for a thread
 * @param p99 the 99th percentile, at most a sixteenth too high
 */
public record TickStats(long count, double totalSeconds, long overruns, double mean, double p99, double max) {}
