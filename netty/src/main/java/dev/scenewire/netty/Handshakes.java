package dev.scenewire.netty;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * A host's unfinished TLS handshakes, bounded in number, time and rate. They take no connection's place, and where they
 * are too many, the source that has most makes room. Only the I/O thread uses it.
 */
final class Handshakes {
    static final long TIMEOUT_MILLIS = 10_000;

    private static final int LEAST_CAPACITY = 16;
    private static final int LEAST_BURST = 256;
    private static final int BUSY = 32;
    /** Addresses that may be forged count as one source, so that nobody can use up another's rate. */
    private static final String UNPROVEN = "";

    private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(10);
    /** One subscriber commonly has a whole /64. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private final EventExecutor loop;
    private final int capacity;
    private final HandshakeRate rate;
    private final Map<String, Set<Pending>> bySource = new LinkedHashMap<>();
    private int size;
    private long nextLog = System.nanoTime();
    private long unlogged;

    Handshakes(EventExecutor loop, int maxConnections) {
        this.loop = loop;
        this.capacity = Math.max(LEAST_CAPACITY, maxConnections);
        // Bots on one machine may fill a host at once.
        this.rate = new HandshakeRate(Math.max(LEAST_BURST, maxConnections));
    }

    /** Whether a client that is known to be at this address may begin one. */
    boolean allows(InetSocketAddress client) {
        boolean allowed = rate.allows(sourceOf(client), loop.ticker().nanoTime());
        if (!allowed) {
            log(client, new Disconnect(Reason.FLOOD, "it began more than " + HandshakeRate.PER_SECOND + " a second"));
        }
        return allowed;
    }

    /** Whether one may begin for an address that may be forged. */
    boolean allowsUnproven() {
        return size < Math.min(BUSY, capacity / 2)
                && rate.allows(UNPROVEN, loop.ticker().nanoTime());
    }

    /** Starts to watch one. If it has to go, {@code refuse} gets the reason and must close its channel. */
    Pending begin(InetSocketAddress client, Consumer<String> refuse) {
        if (size == capacity) {
            Collections.max(bySource.values(), Comparator.comparingInt(Set::size))
                    .iterator()
                    .next()
                    .refuse(Reason.FULL, "the host has " + capacity + " unfinished handshakes");
        }
        Pending pending = new Pending(client, refuse);
        bySource.computeIfAbsent(pending.source, source -> new LinkedHashSet<>())
                .add(pending);
        size++;
        return pending;
    }

    void refuseAll(String reason) {
        List<Pending> all = bySource.values().stream().flatMap(Set::stream).toList();
        for (Pending pending : all) {
            pending.end();
            pending.refuse.accept(reason);
        }
    }

    private static String sourceOf(InetSocketAddress client) {
        byte[] ip = client.getAddress().getAddress();
        return HexFormat.of().formatHex(ip, 0, Math.min(ip.length, IPV6_NETWORK_BYTES));
    }

    /** At most a line in ten seconds, or a flood would fill the disk. */
    private void log(InetSocketAddress client, Disconnect cause) {
        long now = System.nanoTime();
        if (now - nextLog < 0) {
            unlogged++;
            return;
        }
        LoggerFactory.getLogger(Handshakes.class)
                .warn(
                        "Refused a handshake from {}: {}{}",
                        NetUtil.toSocketAddressString(client),
                        cause,
                        unlogged == 0 ? "" : ". " + unlogged + " more were refused since the last such line");
        nextLog = now + LOG_NANOS;
        unlogged = 0;
    }

    /** One handshake. Only the first way in which it ends counts. */
    final class Pending {
        private final InetSocketAddress client;
        private final String source;
        private final Consumer<String> refuse;
        private final Future<?> timeout;

        private Pending(InetSocketAddress client, Consumer<String> refuse) {
            this.client = client;
            this.source = sourceOf(client);
            this.refuse = refuse;
            this.timeout = loop.schedule(
                    () -> refuse(Reason.TIMED_OUT, "the handshake took more than " + TIMEOUT_MILLIS / 1_000 + " s"),
                    TIMEOUT_MILLIS,
                    TimeUnit.MILLISECONDS);
        }

        /** Frees its place, and says whether it still had one. */
        boolean end() {
            Set<Pending> others = bySource.get(source);
            if (others == null || !others.remove(this)) {
                return false;
            }
            if (others.isEmpty()) {
                bySource.remove(source);
            }
            size--;
            timeout.cancel(false);
            return true;
        }

        /** Hears that it has failed, and that its channel closes by itself. */
        void failed(String why) {
            if (end()) {
                log(client, new Disconnect(Reason.CONNECTION_LOST, why));
            }
        }

        void refuse(Reason reason, String why) {
            if (end()) {
                log(client, new Disconnect(reason, why));
                refuse.accept(why);
            }
        }
    }
}
