package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.FixedRateLoop;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerStats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** The figures that an operator reads. */
class ServerStatsTest extends ServerTest {
    @Test
    void figuresFollowWorldsPlayersAndTicks() {
        start(PATIENT);
        ServerStats before = server.stats();
        join("red");
        join("red");
        join("blue");
        visit();
        await(() -> server.stats().players() == 3 && server.stats().handshakes() == 1);

        ServerStats stats = server.stats();
        assertThat(stats.worlds()).isEqualTo(2);
        assertThat(stats.connections()).isEqualTo(3);
        await(() -> server.stats().roundTrip().max() > 0);
        assertThat(stats.draining()).isFalse();
        assertThat(stats.ticks().count()).isPositive();
        assertThat(stats.ticks().mean())
                .isPositive()
                .isLessThanOrEqualTo(stats.ticks().max());
        assertThat(stats.ticks().p99())
                .isPositive()
                .isLessThanOrEqualTo(stats.ticks().max());
        assertThat(before.worlds()).isZero();
    }

    @Test
    void totalsAreTheServersRefusalsAndAllThatClosedWorldsCounted() {
        start(PATIENT.withLingerSeconds(0));
        LabRoot ann = join("red");
        assertPlays(ann, "red");
        assertPlays(join("blue"), "blue");
        visit().resume("green", "token").farewell();
        ann.world().close();
        await(worlds.get("red").world()::isClosed);
        server.close();

        List<NetworkStats> each = worlds.values().stream()
                .map(root -> root.world().network().stats())
                .toList();
        Map<Disconnect.Reason, Long> drops = new HashMap<>(Map.of(Disconnect.Reason.BAD_TOKEN, 1L));
        each.forEach(world -> world.drops().forEach((reason, count) -> drops.merge(reason, count, Long::sum)));
        ServerStats stats = server.stats();
        assertThat(stats.drops()).isEqualTo(drops).containsKeys(Disconnect.Reason.LEFT, Disconnect.Reason.HOST_CLOSED);
        assertThat(stats.bytesSent())
                .isPositive()
                .isEqualTo(each.stream().mapToLong(NetworkStats::bytesSent).sum());
        assertThat(stats.bytesReceived())
                .isPositive()
                .isEqualTo(each.stream().mapToLong(NetworkStats::bytesReceived).sum());
        assertThat(stats.opened()).isEqualTo(2);
        assertThat(List.of(stats.worlds(), stats.players(), stats.connections()))
                .containsOnly(0);
    }

    @Test
    void singleWorldGivesTheSameFiguresFromItsLoop() throws InterruptedException {
        LabRoot host = LabRoot.host(NettyTransport.of("tcp://:0"), NETWORK, UNSAVED);
        address = host.world().network().address();
        AtomicReference<ServerStats> latest = new AtomicReference<>();
        Thread loop = new Thread(() ->
                FixedRateLoop.run(host.world(), ticks -> latest.set(ServerStats.of(host.world(), ticks))));
        loop.start();
        try {
            join("");
            await(() -> latest.get() != null && latest.get().players() == 1);
        } finally {
            loop.interrupt();
            loop.join();
        }

        assertThat(List.of(latest.get().worlds(), latest.get().connections())).containsOnly(1);
        assertThat(latest.get().ticks().max()).isPositive();
    }
}
