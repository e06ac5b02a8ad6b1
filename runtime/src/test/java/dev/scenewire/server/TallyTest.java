package dev.scenewire.server;

import static dev.scenewire.net.Disconnect.Reason.FLOOD;
import static dev.scenewire.net.Disconnect.Reason.FULL;
import static dev.scenewire.net.NetworkStats.Discard.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.TickStats;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.server.ServerStats.PerConnection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final NetworkStats.Line NEAR = new NetworkStats.Line(1, 0.25, 0, 0, 0, 100, 1);
    private static final NetworkStats.Line FAR = new NetworkStats.Line(2, 0.75, 0.75, 0, 0, 500, 8);
    private static final NetworkStats.Line UNMEASURED = new NetworkStats.Line(1, 0, 0, 0, 0, 0, 0);

    private final Tally tally = new Tally();

    @Test
    void meansAreOverConnectionsAndSkipRoundTripsNotYetMeasured() {
        tally.addOpen(worldWith(NEAR, FAR), false);
        tally.addOpen(worldWith(UNMEASURED), false);

        ServerStats stats = statsOf(tally);
        assertThat(stats.players()).isEqualTo(5);
        assertThat(stats.away()).isEqualTo(2);
        assertThat(stats.roundTrip()).isEqualTo(new PerConnection(0.5, 0.75));
        assertThat(stats.loss()).isEqualTo(new PerConnection(0.25, 0.75));
        assertThat(stats.queuedBytes()).isEqualTo(new PerConnection(200, 500));
        assertThat(stats.backlog()).isEqualTo(new PerConnection(3, 8));
    }

    @Test
    void totalsJoinRefusalsAndClosedAndOpenWorldsOnceEach() {
        tally.addRefusal(FULL);
        tally.addClosed(worldWith(FAR), true);
        tally.carryOver().addOpen(worldWith(NEAR), false);
        Tally later = tally.carryOver();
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
        tally.addOpen(null, false);
        tally.addOpen(worldWith(FAR), true);

        ServerStats stats = statsOf(tally);
        assertThat(stats.worlds()).isEqualTo(2);
        assertThat(stats.opened()).isEqualTo(1);
        assertThat(stats.players()).isZero();
        assertThat(stats.roundTrip()).isEqualTo(new PerConnection(0, 0));
    }

    private static Sample worldWith(NetworkStats.Line... lines) {
        return new Sample(
                lines.length + 1,
                new NetworkStats(List.of(lines), 1, 1000, 10, Map.of(FULL, 2L, FLOOD, 3L), Map.of(STALE, 4L)));
    }

    private static ServerStats statsOf(Tally tally) {
        return tally.toStats(false, 0, 0, new TickStats(0, 0, 0, 0, 0, 0));
    }
}
