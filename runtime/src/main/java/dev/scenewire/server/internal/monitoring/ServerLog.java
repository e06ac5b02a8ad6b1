package dev.scenewire.server.internal.monitoring;

import dev.scenewire.internal.log.LogLimiter;
import dev.scenewire.internal.log.OneLine;
import dev.scenewire.internal.platform.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's log lines. Any of them may hold a client's text, so each is escaped. Any thread may call it. */
public final class ServerLog {
    private static final String PREFIX = "[Scenewire] [WorldServer] ";

    private final Logger logger = LoggerFactory.getLogger("dev.scenewire.server.WorldServer");
    private final LogLimiter repeats = new LogLimiter();

    public void debug(String message) {
        logger.debug(line(message));
    }

    public void info(String message) {
        logger.info(line(message));
    }

    public void warn(String message) {
        logger.warn(line(message));
    }

    /** Logs only some of one kind, and returns whether it logged this one. */
    public boolean warnLimited(Object kind, String message) {
        String count = admit(kind);
        if (count != null) {
            logger.warn(line(message) + count);
        }
        return count != null;
    }

    /**
     * Logs only some of the failures from one place, as a client can have a world fail again and again. It never
     * throws, as its callers are cleaning up: the heap may be full, or the failure's own methods broken.
     */
    public void error(String message, Throwable failure) {
        try {
            StackTraceElement[] trace = failure.getStackTrace();
            String count = admit(List.of(failure.getClass(), trace.length == 0 ? "" : trace[0]));
            if (count != null) {
                logger.error(line(message + ": " + failure) + count, OneLine.of(failure));
            }
        } catch (Throwable unprintable) {
            errorWithoutTrace(message, failure);
        }
    }

    private void errorWithoutTrace(String message, Throwable failure) {
        try {
            if (admit(failure.getClass()) != null) {
                logger.error(line(message + ": " + failure.getClass().getName()));
            }
        } catch (Throwable unlogged) {
            // There is nowhere left to say it.
        }
    }

    public synchronized @Nullable String admit(Object kind) {
        return repeats.admit(kind, Platform.nanoTime() / 1e9);
    }

    private static String line(String message) {
        return PREFIX + OneLine.of(message);
    }
}
