package dev.scenewire.internal.net;

import dev.scenewire.internal.log.LogLimiter;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Limits the lines that a peer can make a world log again and again. */
public final class SessionLog {
    private final Stage stage;
    private Function<Object, @Nullable String> limiter;

    SessionLog(Stage stage, DoubleSupplier clock) {
        this.stage = stage;
        LogLimiter own = new LogLimiter();
        limiter = kind -> own.admit(kind, clock.getAsDouble());
    }

    /** Counts a line that may repeat, as {@link LogLimiter#admit} does. */
    public @Nullable String admit(Object kind) {
        return limiter.apply(kind);
    }

    /** A server's worlds share one limit, or a client could fill the log by asking for ever new ones. */
    public void limitWith(Function<Object, @Nullable String> shared) {
        limiter = shared;
    }

    /** Warnings of one kind share a limit. */
    void warnSparingly(Object kind, String message) {
        String count = admit(kind);
        if (count != null) {
            stage.warn(message + count);
        }
    }
}
