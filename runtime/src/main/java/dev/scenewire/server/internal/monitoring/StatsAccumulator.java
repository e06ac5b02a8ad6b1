package dev.scenewire.server.internal.monitoring;

import dev.scenewire.TickStats;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up the figures of worlds. A world that the factory has not made has no sample. For one thread. */
public final class StatsAccumulator {
    private final Map<Disconnect.Reason, Long> drops = new HashMap<>();
    private final Map<NetworkStats.Discard, Long> discards = new HashMap<>();
    private final DoubleSummaryStatistics roundTrip = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics loss = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics queuedBytes = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics backlog = new DoubleSummaryStatistics();
    private long bytesSent;
    private long bytesReceived;
    private long opened;
    private long failures;
    private int worlds;
    private int players;
    private int away;

    /** A new accumulator with this one's running totals, and none of its figures for open worlds. */
    public StatsAccumulator copyTotals() {
        StatsAccumulator next = new StatsAccumulator();
        next.drops.putAll(drops);
        next.discards.putAll(discards);
        next.bytesSent = bytesSent;
        next.bytesReceived = bytesReceived;
        next.opened = opened;
        next.failures = failures;
        return next;
    }

    public void addRefusal(Disconnect.Reason reason) {
        drops.merge(reason, 1L, Long::sum);
    }

    public void addClosed(@Nullable WorldSample last, boolean failed) {
        failures += failed ? 1 : 0;
        if (last != null) {
            opened++;
            bytesSent += last.network().bytesSent();
            bytesReceived += last.network().bytesReceived();
            last.network().drops().forEach((reason, count) -> drops.merge(reason, count, Long::sum));
            last.network().discards().forEach((cause, count) -> discards.merge(cause, count, Long::sum));
        }
    }

    public void addOpen(@Nullable WorldSample latest, boolean failed) {
        addClosed(latest, failed);
        worlds++;
        // A failed world's players have been sent away, whatever it last said.
        if (latest != null && !failed) {
            players += latest.players();
            away += latest.network().away();
            latest.network().lines().forEach(this::addConnection);
        }
    }

    /** The result shares this accumulator's state, so nothing may be added afterwards. */
    public ServerSample finish(boolean draining, int connections, int handshakes, TickStats ticks) {
        return new ServerSample(
                draining,
                worlds,
                players,
                away,
                connections,
                handshakes,
                ticks,
                roundTrip,
                loss,
                queuedBytes,
                backlog,
                bytesSent,
                bytesReceived,
                drops,
                discards,
                opened,
                failures);
    }

    private void addConnection(NetworkStats.Line connection) {
        if (connection.roundTrip() > 0) {
            roundTrip.accept(connection.roundTrip());
        }
        loss.accept(connection.loss());
        queuedBytes.accept((double) connection.queuedBytes());
        backlog.accept(connection.backlog());
    }
}
