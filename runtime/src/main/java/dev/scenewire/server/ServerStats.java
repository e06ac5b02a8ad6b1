package dev.scenewire.server;

import dev.scenewire.TickStats;
import dev.scenewire.World;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.server.internal.monitoring.ServerSample;
import dev.scenewire.server.internal.monitoring.StatsAccumulator;
import dev.scenewire.server.internal.monitoring.WorldSample;
import java.util.DoubleSummaryStatistics;
import java.util.Map;

/**
 * The figures of all of a server's worlds together. Totals count from its start, and keep what closed worlds added.
 *
 * @param worlds how many count towards the limit: open, opening or closing
 * @param players how many play, with those who are {@code away}
 * @param away how many players are waited for, as their connection broke
 * @param connections how many count towards the limit: in a world, or waiting for one
 * @param handshakes how many connections have yet to say hello
 * @param roundTrip in seconds, over the connections where it has been measured
 * @param loss the recent share of lost datagrams
 * @param queuedBytes what the transport has yet to send
 * @param backlog how many behaviours have changes that wait for the send budget
 * @param drops how many connections the worlds or the server itself have ended or refused, for each reason so far
 * @param discards how many datagrams or parts of one have been passed over, for each cause so far
 * @param opened how many worlds the factory has made
 * @param failures how many worlds have thrown or got stuck, in the factory, a tick or their close
 */
public record ServerStats(
        boolean draining,
        int worlds,
        int players,
        int away,
        int connections,
        int handshakes,
        TickStats ticks,
        PerConnection roundTrip,
        PerConnection loss,
        PerConnection queuedBytes,
        PerConnection backlog,
        long bytesSent,
        long bytesReceived,
        Map<Disconnect.Reason, Long> drops,
        Map<NetworkStats.Discard, Long> discards,
        long opened,
        long failures) {

    /** A figure that each player's connection has. Both are 0 where there is none. */
    public record PerConnection(double mean, double max) {}

    public ServerStats {
        drops = Map.copyOf(drops);
        discards = Map.copyOf(discards);
    }

    /** The figures of a server that is one world, run by {@code FixedRateLoop}. Call it on the thread that ticks. */
    public static ServerStats of(World world, TickStats ticks) {
        WorldSample sample = WorldSample.of(world);
        StatsAccumulator sum = new StatsAccumulator();
        sum.addOpen(sample, false);
        return from(sum.finish(false, sample.network().lines().size(), 0, ticks));
    }

    static ServerStats from(ServerSample sample) {
        return new ServerStats(
                sample.draining(),
                sample.worlds(),
                sample.players(),
                sample.away(),
                sample.connections(),
                sample.handshakes(),
                sample.ticks(),
                summaryOf(sample.roundTrip()),
                summaryOf(sample.loss()),
                summaryOf(sample.queuedBytes()),
                summaryOf(sample.backlog()),
                sample.bytesSent(),
                sample.bytesReceived(),
                sample.drops(),
                sample.discards(),
                sample.opened(),
                sample.failures());
    }

    private static PerConnection summaryOf(DoubleSummaryStatistics values) {
        return new PerConnection(values.getAverage(), Math.max(0, values.getMax()));
    }
}
