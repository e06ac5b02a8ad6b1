package dev.scenewire.netty;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How often each source may begin a handshake, since they take the same thread's time as the players' packets. */
final class HandshakeRate {
    static final int PER_SECOND = 50;

    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1) / PER_SECOND;
    private static final int MOST_SOURCES = 4_096;

    private final long burstNanos;
    /** When each would have earned all that it has had. The source that was seen last comes last. */
    private final Map<String, Long> paidUpAt = new LinkedHashMap<>(16, 0.75f, true);

    HandshakeRate(int burst) {
        burstNanos = burst * INTERVAL_NANOS;
    }

    /** Counts one, if it is allowed. */
    boolean allows(String source, long nowNanos) {
        long debt = Math.max(0, paidUpAt.getOrDefault(source, nowNanos) - nowNanos) + INTERVAL_NANOS;
        if (debt > burstNanos) {
            return false;
        }
        paidUpAt.put(source, nowNanos + debt);
        if (paidUpAt.size() > MOST_SOURCES) {
            paidUpAt.remove(paidUpAt.keySet().iterator().next());
        }
        return true;
    }
}
