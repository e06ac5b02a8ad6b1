package dev.scenewire.internal.connection;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A session's totals, which outlive its connections. */
public final class TrafficTotals {
    private final Map<Disconnect.Reason, Long> drops = new EnumMap<>(Disconnect.Reason.class);
    private final Map<NetworkStats.Discard, Long> discards = new EnumMap<>(NetworkStats.Discard.class);

    long bytesSent;
    long bytesReceived;

    public void drop(Disconnect cause) {
        drops.merge(cause.reason(), 1L, Long::sum);
    }

    void discard(NetworkStats.Discard cause) {
        discards.merge(cause, 1L, Long::sum);
    }

    public NetworkStats toStats(List<NetworkStats.Line> lines, int away) {
        return new NetworkStats(lines, away, bytesSent, bytesReceived, drops, discards);
    }
}
