package dev.scenewire.server.internal.monitoring;

import dev.scenewire.TickStats;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import java.util.DoubleSummaryStatistics;
import java.util.Map;

/** The whole server's figures at one time, as {@code ServerStats} documents them. Nothing changes them once made. */
public record ServerSample(
        boolean draining,
        int worlds,
        int players,
        int away,
        int connections,
        int handshakes,
        TickStats ticks,
        DoubleSummaryStatistics roundTrip,
        DoubleSummaryStatistics loss,
        DoubleSummaryStatistics queuedBytes,
        DoubleSummaryStatistics backlog,
        long bytesSent,
        long bytesReceived,
        Map<Disconnect.Reason, Long> drops,
        Map<NetworkStats.Discard, Long> discards,
        long opened,
        long failures) {}
