package dev.scenewire.server;

import dev.scenewire.internal.OneLine;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's own lines. Any of them may hold a client's text, so each is escaped. Any thread may call it. */
final class ServerLog {
    private static final String PREFIX = "[Scenewire] [WorldServer] ";

    private final Logger logger = LoggerFactory.getLogger(WorldServer.class);

    void debug(String message) {
        logger.debug(line(message));
    }

    void info(String message) {
        logger.info(line(message));
    }

    void warn(String message) {
        logger.warn(line(message));
    }

    /** Never throws, as its callers are cleaning up: the heap may be full, or the failure's own methods broken. */
    void error(String message, Throwable failure) {
        try {
            logger.error(line(message + ": " + failure), OneLine.of(failure));
        } catch (Throwable unprintable) {
            errorWithoutTrace(message, failure);
        }
    }

    private void errorWithoutTrace(String message, Throwable failure) {
        try {
            logger.error(line(message + ": " + failure.getClass().getName()));
        } catch (Throwable unlogged) {
            // There is nowhere left to say it.
        }
    }

    private static String line(String message) {
        return PREFIX + OneLine.of(message);
    }
}
