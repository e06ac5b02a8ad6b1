package dev.scenewire.internal.platform;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Tasks in order of arrival. Any thread may call it. It needs only a monitor, so every platform shares it. */
public final class TaskQueue {
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private volatile int size;

    public synchronized void add(Runnable task) {
        tasks.add(task);
        size = tasks.size();
    }

    /** Takes the oldest task, or returns null if there is none. */
    public synchronized @Nullable Runnable poll() {
        Runnable task = tasks.poll();
        size = tasks.size();
        return task;
    }

    /** Takes no lock, so a tick that has no tasks pays for one read. */
    public int size() {
        return size;
    }
}
