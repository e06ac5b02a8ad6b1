package dev.scenewire.micrometer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.TickStats;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerStats;
import dev.scenewire.server.ServerStats.PerConnection;
import dev.scenewire.server.WorldServer;
import io.micrometer.core.instrument.Tags;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ScenewireMetricsTest {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    @Test
    void everyFigureHasItsMeter() {
        new ScenewireMetrics(() -> statsWithWorlds(2)).bindTo(registry);

        assertThat(scrape())
                .filteredOn(line -> !line.endsWith(" 0.0"))
                .containsExactlyInAnyOrder(
                        "scenewire_draining 1.0",
                        "scenewire_worlds 2.0",
                        "scenewire_players 3.0",
                        "scenewire_players_away 4.0",
                        "scenewire_connections 5.0",
                        "scenewire_handshakes 6.0",
                        "scenewire_ticks_seconds_count 7",
                        "scenewire_ticks_seconds_sum 8.0",
                        "scenewire_tick_overruns_total 9.0",
                        "scenewire_tick_mean_seconds 0.01",
                        "scenewire_tick_p99_seconds 0.02",
                        "scenewire_tick_max_seconds 0.03",
                        "scenewire_roundtrip_mean_seconds 0.04",
                        "scenewire_roundtrip_max_seconds 0.05",
                        "scenewire_loss_mean 0.06",
                        "scenewire_loss_max 0.07",
                        "scenewire_queued_mean_bytes 10.0",
                        "scenewire_queued_max_bytes 11.0",
                        "scenewire_backlog_mean 12.0",
                        "scenewire_backlog_max 13.0",
                        "scenewire_sent_bytes_total 14.0",
                        "scenewire_received_bytes_total 15.0",
                        "scenewire_drops_total{reason=\"not_reading\"} 16.0",
                        "scenewire_discards_total{cause=\"stale\"} 17.0",
                        "scenewire_worlds_opened_total 18.0",
                        "scenewire_worlds_failed_total 19.0");
    }

    @Test
    void metersOutliveTheirBinderAndFollowTheSource() {
        AtomicReference<ServerStats> latest = new AtomicReference<>(statsWithWorlds(2));
        new ScenewireMetrics(latest::get).bindTo(registry);
        System.gc();
        latest.set(statsWithWorlds(40));

        assertThat(scrape())
                .contains(
                        "scenewire_worlds 40.0", "scenewire_sent_bytes_total 14.0", "scenewire_ticks_seconds_count 7");
    }

    @Test
    void tagsTellTwoServersApart() {
        new ScenewireMetrics(() -> statsWithWorlds(2), Tags.of("port", "tcp")).bindTo(registry);
        new ScenewireMetrics(() -> statsWithWorlds(3), Tags.of("port", "ws")).bindTo(registry);

        assertThat(scrape())
                .contains("scenewire_worlds{port=\"tcp\"} 2.0", "scenewire_worlds{port=\"ws\"} 3.0")
                .allMatch(line -> line.contains("port="));
    }

    @Test
    void refusalOfARealServerIsCountedAndAddsNoMeter() throws IOException {
        List<String> before;
        try (WorldServer server = WorldServer.start(NettyTransport.of("tcp://:0"), request -> null)) {
            new ScenewireMetrics(server::stats).bindTo(registry);
            before = scrape();
            URI address = URI.create(server.address());
            try (Socket client = new Socket(address.getHost(), address.getPort())) {
                client.getOutputStream().write(new byte[] {2, 'h', 'i'});
                assertThat(client.getInputStream().readAllBytes()).isNotEmpty();
            }
        }

        assertThat(before).contains("scenewire_drops_total{reason=\"malformed\"} 0.0");
        assertThat(scrape()).hasSameSizeAs(before).contains("scenewire_drops_total{reason=\"malformed\"} 1.0");
    }

    private List<String> scrape() {
        return registry.scrape().lines().filter(line -> !line.startsWith("#")).toList();
    }

    private static ServerStats statsWithWorlds(int worlds) {
        return new ServerStats(
                true,
                worlds,
                3,
                4,
                5,
                6,
                new TickStats(7, 8, 9, 0.01, 0.02, 0.03),
                new PerConnection(0.04, 0.05),
                new PerConnection(0.06, 0.07),
                new PerConnection(10, 11),
                new PerConnection(12, 13),
                14,
                15,
                Map.of(Disconnect.Reason.NOT_READING, 16L),
                Map.of(NetworkStats.Discard.STALE, 17L),
                18,
                19);
    }
}
