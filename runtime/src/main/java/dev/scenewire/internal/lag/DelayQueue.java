package dev.scenewire.internal.lag;

import dev.scenewire.internal.platform.Stopwatch;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Holds each item until its delay has passed in real time. It never blocks, and is not thread-safe. */
final class DelayQueue<T> {
    private record Entry<T>(double due, long number, T item) {}

    private final Stopwatch clock = Stopwatch.start();
    private final Queue<Entry<T>> entries =
            new PriorityQueue<>(Comparator.<Entry<T>>comparingDouble(Entry::due).thenComparingLong(Entry::number));
    private double latestDue;
    private long added;

    /** Adds an item that overtakes those which are due later. */
    void add(T item, double delaySeconds) {
        addAt(item, clock.elapsedSeconds() + delaySeconds);
    }

    /** Adds an item that also waits for all earlier ones. */
    void addLast(T item, double delaySeconds) {
        addAt(item, Math.max(latestDue, clock.elapsedSeconds() + delaySeconds));
    }

    /** Removes the next item if its time has come. */
    @Nullable
    T pollDue() {
        Entry<T> next = entries.peek();
        return next == null || next.due > clock.elapsedSeconds() ? null : poll();
    }

    /** Removes the next item, due or not. */
    @Nullable
    T poll() {
        Entry<T> next = entries.poll();
        latestDue = entries.isEmpty() ? 0 : latestDue;
        return next == null ? null : next.item;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    private void addAt(T item, double due) {
        latestDue = Math.max(latestDue, due);
        entries.add(new Entry<>(due, added++, item));
    }
}
