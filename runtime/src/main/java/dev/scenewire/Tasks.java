package dev.scenewire;

import dev.scenewire.internal.platform.TaskQueue;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Work that a world owes to a later tick: posted from any thread, or delayed by game time. */
final class Tasks {
    private record Delayed(
            double due, long sequence, @Nullable Behaviour owner, Runnable task) implements Comparable<Delayed> {
        @Override
        public int compareTo(Delayed other) {
            return due == other.due ? Long.compare(sequence, other.sequence) : Double.compare(due, other.due);
        }
    }

    private final TaskQueue posted = new TaskQueue();
    private final Queue<Delayed> delayed = new PriorityQueue<>();
    private final Queue<Delayed> ready = new ArrayDeque<>();
    private long nextSequence;

    void post(Runnable task) {
        posted.add(task);
    }

    void delay(double due, @Nullable Behaviour owner, Runnable task) {
        delayed.add(new Delayed(due, nextSequence++, owner, task));
    }

    /** Runs only what is there now, so that a task which posts itself cannot hold the tick. */
    void runPosted(World world) {
        for (int left = posted.size(); left > 0; left--) {
            run(world, null, "A posted task", Objects.requireNonNull(posted.poll()));
        }
    }

    /** Runs what is due by {@code time}. What those tasks schedule waits for another tick. */
    void runDelayed(World world, double time) {
        while (!delayed.isEmpty() && delayed.element().due <= time) {
            ready.add(delayed.remove());
        }
        for (Delayed next = ready.poll(); next != null; next = ready.poll()) {
            if (next.owner == null || !next.owner.isDestroyed()) {
                run(world, next.owner, "A delayed task", next.task);
            }
        }
    }

    void dropDelayed() {
        delayed.clear();
        ready.clear();
    }

    void dropOfDestroyed() {
        delayed.removeIf(task -> task.owner != null && task.owner.isDestroyed());
    }

    private static void run(World world, @Nullable Behaviour owner, String what, Runnable task) {
        try {
            task.run();
        } catch (Throwable failure) {
            if (!world.survives(owner, what, failure)) {
                throw failure;
            }
        }
    }
}
