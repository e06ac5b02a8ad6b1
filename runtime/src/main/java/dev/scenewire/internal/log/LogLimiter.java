package dev.scenewire.internal.log;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a failure that repeats from filling the log. Of each kind, the first ten are logged, and then one with a count
 * after a minute, another after two more, after four and so on. A kind that has not occurred for ten minutes starts again. Not thread-safe.
 */
public final class LogLimiter {
    private static final int ALWAYS_LOGGED = 10;
    private static final int MOST_KINDS = 256;
    private static final double FIRST_GAP_SECONDS = 60;
    private static final double FORGET_AFTER_SECONDS = 600;

    private static final class Count {
        long times;
        double lastSeen;
        double lastLogged;
        double gap;
    }

    private final Map<Object, Count> counts = new HashMap<>();

    /** Shared by the kinds that find the table full. */
    private final Count others = new Count();

    /**
     * Counts one occurrence. Returns null if it is not to be logged, and otherwise the text to end its line with, which
     * is empty at first.
     *
     * @param kind equal for failures that are alike. It must not hold text that a peer chooses
     * @param now seconds on any clock that does not run backwards
     */
    public @Nullable String admit(Object kind, double now) {
        Count count = countOf(kind, now);
        count.times = isStale(count, now) ? 1 : count.times + 1;
        count.lastSeen = now;
        if (count.times > ALWAYS_LOGGED && now - count.lastLogged < count.gap) {
            return null;
        }
        count.gap = count.times > ALWAYS_LOGGED ? 2 * count.gap : FIRST_GAP_SECONDS;
        count.lastLogged = now;
        return count.times < ALWAYS_LOGGED ? "" : " (" + count.times + " like this so far; ever fewer are logged)";
    }

    private Count countOf(Object kind, double now) {
        if (counts.size() == MOST_KINDS && !counts.containsKey(kind)) {
            counts.values().removeIf(count -> isStale(count, now));
        }
        return counts.size() < MOST_KINDS
                ? counts.computeIfAbsent(kind, unused -> new Count())
                : counts.getOrDefault(kind, others);
    }

    private static boolean isStale(Count count, double now) {
        return now - count.lastSeen > FORGET_AFTER_SECONDS;
    }
}
