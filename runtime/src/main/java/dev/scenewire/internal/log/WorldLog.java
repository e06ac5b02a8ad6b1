package dev.scenewire.internal.log;

import dev.scenewire.internal.time.NetworkClock;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's warnings about the network. Neither a peer nor a mistake that repeats each tick can fill the log. */
public final class WorldLog {
    /** Where the lines go. */
    public interface Sink {
        void warn(String message);
    }

    private final Sink sink;
    private final NetworkClock clock;
    private final Set<Object> warnedOf = new HashSet<>();
    private @Nullable Function<Object, @Nullable String> limiter;
    private boolean predicting;

    public WorldLog(Sink sink, NetworkClock clock) {
        this.sink = sink;
        this.clock = clock;
    }

    public void warn(String message) {
        sink.warn(message);
    }

    /** True once for each subject, but never while a client predicts. */
    public boolean isFirstWarningOf(Object subject) {
        return !predicting && warnedOf.add(subject);
    }

    /** A client that predicts runs the host's code, so what it has no authority for is no mistake. */
    public void setPredicting(boolean now) {
        predicting = now;
    }

    /** Warnings of one kind share a limit. */
    public void warnSparingly(Object kind, String message) {
        String count = admit(kind);
        if (count != null) {
            warn(message + count);
        }
    }

    /** Counts a line that may repeat, as {@link LogLimiter#admit} does. */
    public @Nullable String admit(Object kind) {
        if (limiter == null) {
            LogLimiter own = new LogLimiter();
            limiter = each -> own.admit(each, clock.now());
        }
        return limiter.apply(kind);
    }

    /** A server's worlds share one limit, or a client could fill the log by asking for ever new worlds. */
    public void limitWith(Function<Object, @Nullable String> shared) {
        limiter = shared;
    }
}
