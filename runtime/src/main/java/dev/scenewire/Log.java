package dev.scenewire;

import dev.scenewire.internal.log.OneLine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A root's log: the project's prefix, and a switch for each level of game and of framework code. */
public final class Log {
    /** Whose code wrote a line. */
    public enum Side {
        FRAMEWORK,
        GAME
    }

    /** How much a line matters. */
    public enum Level {
        INFO,
        WARNING,
        ERROR
    }

    private final String prefix;
    private int mutedSwitches;

    /** A log with every switch on. An empty prefix is left out of each line. */
    public Log(String prefix) {
        this.prefix = Objects.requireNonNull(prefix, "prefix");
    }

    /** The project's prefix, which may be empty. */
    public String prefix() {
        return prefix;
    }

    /** Whether lines of this side and level are written. */
    public boolean isEnabled(Side side, Level level) {
        return (mutedSwitches & bit(side, level)) == 0;
    }

    /** Turns one switch on or off, from the next line. */
    public void setEnabled(Side side, Level level, boolean enabled) {
        mutedSwitches = enabled ? mutedSwitches & ~bit(side, level) : mutedSwitches | bit(side, level);
    }

    private static int bit(Side side, Level level) {
        int levelBit = switch (level) {
            case INFO -> 1;
            case WARNING -> 2;
            case ERROR -> 4;
        };
        return side == Side.GAME ? levelBit : levelBit << 3;
    }

    /** Writes one line. Without a root that has a log, there is no prefix and no filter. */
    static void write(
            @Nullable Root root, Side side, Level level, Class<?> source, String message, @Nullable Throwable cause) {
        Log log = root == null ? null : root.log();
        if (log != null && !log.isEnabled(side, level)) {
            return;
        }
        String prefix = log == null || log.prefix.isEmpty() ? "" : "[" + log.prefix + "] ";
        String line = "[Scenewire] " + prefix + "[" + nameOf(source) + "] " + message;
        Throwable trace = cause;
        // Online, any text may hold a peer's.
        if (root != null && root.world().peer().isOnline()) {
            line = OneLine.of(line);
            trace = cause == null ? null : OneLine.of(cause);
        }
        Logger logger = LoggerFactory.getLogger(source);
        switch (level) {
            case INFO -> logger.info(line, trace);
            case WARNING -> logger.warn(line, trace);
            case ERROR -> logger.error(line, trace);
        }
    }

    private static String nameOf(Class<?> type) {
        String name = type.getName();
        return type.isAnonymousClass() ? name.substring(name.lastIndexOf('.') + 1) : type.getSimpleName();
    }
}
