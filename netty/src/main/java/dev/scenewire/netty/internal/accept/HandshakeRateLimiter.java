package dev.scenewire.netty.internal.accept;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How often each source may begin a handshake, since they take the same thread's time as the players' packets. */
final class HandshakeRateLimiter {
    static final int PER_SECOND = 50;

    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1) / PER_SECOND;
    private static final int MOST_SOURCES = 4_096;

    private final long burstNanos;
    /** When each source's allowance is full again, least recently seen first. */
    private final Map<String, Long> refilledAt = new LinkedHashMap<>(16, 0.75f, true);

    HandshakeRateLimiter(int burst) {
        burstNanos = burst * INTERVAL_NANOS;
    }

    /** Counts one, if it is allowed. */
    boolean allows(String source, long nowNanos) {
        long debt = Math.max(0, refilledAt.getOrDefault(source, nowNanos) - nowNanos) + INTERVAL_NANOS;
        if (debt > burstNanos) {
            return false;
        }
        refilledAt.put(source, nowNanos + debt);
        if (refilledAt.size() > MOST_SOURCES) {
            refilledAt.remove(refilledAt.keySet().iterator().next());
        }
        return true;
    }
}
