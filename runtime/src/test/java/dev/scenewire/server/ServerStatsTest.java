package dev.scenewire.server;

import static dev.scenewire.net.Disconnect.Reason.FLOOD;
import static dev.scenewire.net.Disconnect.Reason.FULL;
import static dev.scenewire.net.NetworkStats.Discard.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.TickStats;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.server.ServerStats.PerConnection;
import dev.scenewire.server.internal.monitoring.StatsAccumulator;
import dev.scenewire.server.internal.monitoring.WorldSample;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServerStatsTest {
    private static final NetworkStats.Line NEAR = new NetworkStats.Line(1, 0.25, 0, 0, 0, 100, 1);
    private static final NetworkStats.Line FAR = new NetworkStats.Line(2, 0.75, 0.75, 0, 0, 500, 8);
    private static final NetworkStats.Line UNMEASURED = new NetworkStats.Line(1, 0, 0, 0, 0, 0, 0);

    private final StatsAccumulator sum = new StatsAccumulator();

    @Test
    void meansAreOverConnectionsAndSkipRoundTripsNotYetMeasured() {
        sum.addOpen(worldWith(NEAR, FAR), false);
        sum.addOpen(worldWith(UNMEASURED), false);

        ServerStats stats = statsOf(sum);
        assertThat(stats.players()).isEqualTo(5);
        assertThat(stats.away()).isEqualTo(2);
        assertThat(stats.roundTrip()).isEqualTo(new PerConnection(0.5, 0.75));
        assertThat(stats.loss()).isEqualTo(new PerConnection(0.25, 0.75));
        assertThat(stats.queuedBytes()).isEqualTo(new PerConnection(200, 500));
        assertThat(stats.backlog()).isEqualTo(new PerConnection(3, 8));
    }

    @Test
    void totalsJoinRefusalsAndClosedAndOpenWorldsOnceEach() {
        sum.addRefusal(FULL);
        sum.addClosed(worldWith(FAR), true);
        sum.copyTotals().addOpen(worldWith(NEAR), false);
        StatsAccumulator later = sum.copyTotals();
        later.addOpen(worldWith(NEAR), false);

        ServerStats stats = statsOf(later);
        assertThat(stats.worlds()).isEqualTo(1);
        assertThat(stats.opened()).isEqualTo(2);
        assertThat(stats.failures()).isEqualTo(1);
        assertThat(stats.bytesSent()).isEqualTo(2000);
        assertThat(stats.bytesReceived()).isEqualTo(20);
        assertThat(stats.drops()).isEqualTo(Map.of(FULL, 5L, FLOOD, 6L));
        assertThat(stats.discards()).isEqualTo(Map.of(STALE, 8L));
        assertThat(stats.roundTrip()).isEqualTo(new PerConnection(0.25, 0.25));
    }

    @Test
    void openingAndFailedWorldsHoldASlotButNoPlayers() {
        sum.addOpen(null, false);
        sum.addOpen(worldWith(FAR), true);

        ServerStats stats = statsOf(sum);
        assertThat(stats.worlds()).isEqualTo(2);
        assertThat(stats.opened()).isEqualTo(1);
        assertThat(stats.players()).isZero();
        assertThat(stats.roundTrip()).isEqualTo(new PerConnection(0, 0));
    }

    private static WorldSample worldWith(NetworkStats.Line... lines) {
        return new WorldSample(
                lines.length + 1,
                new NetworkStats(List.of(lines), 1, 1000, 10, Map.of(FULL, 2L, FLOOD, 3L), Map.of(STALE, 4L)));
    }

    private static ServerStats statsOf(StatsAccumulator sum) {
        return ServerStats.from(sum.finish(false, 0, 0, new TickStats(0, 0, 0, 0, 0, 0)));
    }
}
