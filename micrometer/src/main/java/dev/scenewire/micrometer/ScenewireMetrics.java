package dev.scenewire.micrometer;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.server.ServerStats;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Publishes a server's figures under {@code scenewire.*}, as in {@code new ScenewireMetrics(server::stats)}. The set of
 * meters is fixed: no tag holds a world's name, a player or anything else that a client chooses.
 */
public final class ScenewireMetrics implements MeterBinder {
    private final Supplier<ServerStats> source;
    private final Tags tags;

    /** The registry calls {@code source} for each meter, on its own threads, and keeps it for as long as the meters. */
    public ScenewireMetrics(Supplier<ServerStats> source) {
        this(source, Tags.empty());
    }

    /** Adds tags to every meter, which tells several servers in one registry apart. */
    public ScenewireMetrics(Supplier<ServerStats> source, Iterable<Tag> tags) {
        this.source = Objects.requireNonNull(source, "source");
        this.tags = Tags.of(tags);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Meters meters = new Meters(registry, source, tags);
        bindWorlds(meters);
        bindTicks(meters);
        bindTraffic(meters);
    }

    private static void bindWorlds(Meters meters) {
        meters.gauge("draining", "1 once the server is shutting down", stats -> stats.draining() ? 1 : 0);
        meters.gauge("worlds", "Worlds that are open, opening or closing", ServerStats::worlds);
        meters.counter("worlds.opened", "Worlds that the factory has made", ServerStats::opened);
        meters.counter("worlds.failed", "Worlds that threw or got stuck", ServerStats::failures);
        meters.gauge("players", "Players, with those who are away", ServerStats::players);
        meters.gauge("players.away", "Players whose connection broke, and who may resume", ServerStats::away);
        meters.gauge("connections", "Connections in a world, or waiting for one", ServerStats::connections);
        meters.gauge("handshakes", "Connections that have yet to say hello", ServerStats::handshakes);
    }

    private static void bindTicks(Meters meters) {
        meters.timer(
                "ticks",
                "Ticks of all worlds",
                stats -> stats.ticks().count(),
                stats -> stats.ticks().totalSeconds());
        meters.counter(
                "tick.overruns",
                "Ticks that ended after the next was due",
                stats -> stats.ticks().overruns());
        meters.seconds(
                "tick.mean",
                "The mean tick of the last minute",
                stats -> stats.ticks().mean());
        meters.seconds(
                "tick.p99",
                "The 99th percentile of the last minute's ticks",
                stats -> stats.ticks().p99());
        meters.seconds(
                "tick.max",
                "The longest tick of the last minute",
                stats -> stats.ticks().max());
    }

    private static void bindTraffic(Meters meters) {
        meters.seconds(
                "roundtrip.mean",
                "The mean round trip",
                stats -> stats.roundTrip().mean());
        meters.seconds(
                "roundtrip.max",
                "The longest round trip",
                stats -> stats.roundTrip().max());
        meters.gauge(
                "loss.mean",
                "The mean share of lost datagrams",
                stats -> stats.loss().mean());
        meters.gauge(
                "loss.max",
                "The largest share of lost datagrams",
                stats -> stats.loss().max());
        meters.gauge(
                "backlog.mean",
                "The mean of behaviours that wait for a send budget",
                stats -> stats.backlog().mean());
        meters.gauge(
                "backlog.max",
                "The most behaviours that wait for a send budget",
                stats -> stats.backlog().max());
        Meters bytes = meters.inBytes();
        bytes.gauge(
                "queued.mean",
                "The mean send queue",
                stats -> stats.queuedBytes().mean());
        bytes.gauge(
                "queued.max",
                "The longest send queue",
                stats -> stats.queuedBytes().max());
        bytes.counter("sent", "What the worlds gave to the transport", ServerStats::bytesSent);
        bytes.counter("received", "What the worlds took from the transport", ServerStats::bytesReceived);
        for (Disconnect.Reason reason : Disconnect.Reason.values()) {
            meters.tagged("reason", reason)
                    .counter(
                            "drops",
                            "Connections that ended or were refused",
                            stats -> stats.drops().getOrDefault(reason, 0L));
        }
        for (NetworkStats.Discard cause : NetworkStats.Discard.values()) {
            meters.tagged("cause", cause)
                    .counter(
                            "discards",
                            "Datagrams, or parts of one, that were passed over",
                            stats -> stats.discards().getOrDefault(cause, 0L));
        }
    }
}
