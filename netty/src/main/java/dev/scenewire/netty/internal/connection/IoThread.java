package dev.scenewire.netty.internal.connection;

import dev.scenewire.internal.log.LogLimiter;
import dev.scenewire.netty.internal.queue.ReadAheadBudget;
import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The daemon thread that does all of one endpoint's I/O. */
public final class IoThread {
    private static final long STOP_MILLIS = TimeUnit.SECONDS.toMillis(GracefulClose.LONGEST_SECONDS) + 250;

    final LivenessTimer liveness = new LivenessTimer(this);
    public final ReadAheadBudget readAhead = new ReadAheadBudget();
    final LogLimiter lossLogLimiter = new LogLimiter();

    private final EventLoop loop;
    private volatile @Nullable Thread thread;

    public IoThread(String name) {
        ThreadFactory daemons = new DefaultThreadFactory(name, true);
        ThreadFactory remembering = task -> {
            Thread started = daemons.newThread(task);
            thread = started;
            return started;
        };
        // Not a group of one: when a group stops, it starts Netty's global thread, which is no daemon.
        loop = new SingleThreadIoEventLoop(null, remembering, NioIoHandler.newFactory());
    }

    public EventLoop loop() {
        return loop;
    }

    /** Runs the task later, or never if the thread has stopped. */
    public void execute(Runnable task) {
        try {
            loop.execute(task);
        } catch (RejectedExecutionException stopped) {
            // Every socket is closed by then, which leaves a task nothing to do.
        }
    }

    /** Runs the task after the delay, or never if the thread stops first. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void executeAfter(long nanos, Runnable task) {
        try {
            loop.schedule(task, nanos, TimeUnit.NANOSECONDS);
        } catch (RejectedExecutionException stopped) {
            // As above.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void stop() {
        loop.shutdownGracefully(0, 0, TimeUnit.MILLISECONDS);
    }

    /** Waits for a stop, a little longer than a graceful close may take. */
    public void awaitStop() {
        awaitStop(System.nanoTime());
    }

    /** Like {@link #awaitStop()}, for a socket that was closed at this {@code nanoTime}. */
    public void awaitStop(long closedAt) {
        long left = STOP_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - closedAt);
        // A game that is interrupted closes its world on the way out, and its last messages should still leave.
        boolean interrupted = Thread.interrupted();
        try {
            Thread started = thread;
            if (started != null && left > 0) {
                started.join(left);
            }
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
