package dev.scenewire.server;

import dev.scenewire.TickStats;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds worlds' figures up. A world that the factory has not made has no sample. */
final class Tally {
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

    /** A tally that starts from this one's totals. */
    Tally carryOver() {
        Tally next = new Tally();
        next.drops.putAll(drops);
        next.discards.putAll(discards);
        next.bytesSent = bytesSent;
        next.bytesReceived = bytesReceived;
        next.opened = opened;
        next.failures = failures;
        return next;
    }

    void addRefusal(Disconnect.Reason reason) {
        drops.merge(reason, 1L, Long::sum);
    }

    void addClosed(@Nullable Sample last, boolean failed) {
        failures += failed ? 1 : 0;
        if (last != null) {
            opened++;
            bytesSent += last.network().bytesSent();
            bytesReceived += last.network().bytesReceived();
            last.network().drops().forEach((reason, count) -> drops.merge(reason, count, Long::sum));
            last.network().discards().forEach((cause, count) -> discards.merge(cause, count, Long::sum));
        }
    }

    void addOpen(@Nullable Sample latest, boolean failed) {
        addClosed(latest, failed);
        worlds++;
        // A failed world's players have been sent away, whatever it last said.
        if (latest != null && !failed) {
            players += latest.players();
            away += latest.network().away();
            latest.network().lines().forEach(this::addLine);
        }
    }

    ServerStats toStats(boolean draining, int connections, int handshakes, TickStats ticks) {
        return new ServerStats(
                draining,
                worlds,
                players,
                away,
                connections,
                handshakes,
                ticks,
                summaryOf(roundTrip),
                summaryOf(loss),
                summaryOf(queuedBytes),
                summaryOf(backlog),
                bytesSent,
                bytesReceived,
                drops,
                discards,
                opened,
                failures);
    }

    private void addLine(NetworkStats.Line line) {
        if (line.roundTrip() > 0) {
            roundTrip.accept(line.roundTrip());
        }
        loss.accept(line.loss());
        queuedBytes.accept((double) line.queuedBytes());
        backlog.accept(line.backlog());
    }

    private static ServerStats.PerConnection summaryOf(DoubleSummaryStatistics values) {
        return new ServerStats.PerConnection(values.getAverage(), Math.max(0, values.getMax()));
    }
}
