package dev.scenewire.netty.internal.accept;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.log.LogLimiter;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * A host's unfinished TLS handshakes, bounded in number, time and rate. They take no connection's place, and when there
 * are too many, the source with the most loses its oldest. Only the I/O thread uses it.
 */
public final class PendingHandshakes {
    static final long TIMEOUT_MILLIS = 10_000;

    private static final int LEAST_CAPACITY = 16;
    private static final int LEAST_BURST = 256;
    private static final int BUSY = 32;
    /** Addresses that may be forged count as one source, so that nobody can use up another's rate. */
    private static final String UNPROVEN = "";

    private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final EventExecutor loop;
    private final int capacity;
    private final HandshakeRateLimiter rate;
    private final AddressGroups<Pending> unfinished = new AddressGroups<>();
    private final LogLimiter logLimiter = new LogLimiter();
    private long nextLog;
    private long unlogged;

    public PendingHandshakes(EventExecutor loop, int maxConnections) {
        this.loop = loop;
        this.nextLog = loop.ticker().nanoTime();
        this.capacity = Math.max(LEAST_CAPACITY, maxConnections);
        // Bots on one machine may fill a host at once.
        this.rate = new HandshakeRateLimiter(Math.max(LEAST_BURST, maxConnections));
    }

    /** Whether a client that is known to be at this address may begin one. */
    public boolean allows(InetSocketAddress client) {
        boolean allowed = rate.allows(sourceOf(client), loop.ticker().nanoTime());
        if (!allowed) {
            log(
                    client,
                    new Disconnect(
                            Reason.FLOOD, "it began more than " + HandshakeRateLimiter.PER_SECOND + " a second"));
        }
        return allowed;
    }

    /** Whether one may begin for an address that may be forged. */
    public boolean allowsUnproven() {
        return unfinished.size() < Math.min(BUSY, capacity / 2)
                && rate.allows(UNPROVEN, loop.ticker().nanoTime());
    }

    /** Starts to watch one. If it has to go, {@code refuse} gets the reason and must close its channel. */
    public Pending begin(InetSocketAddress client, Consumer<String> refuse) {
        if (unfinished.size() == capacity) {
            unfinished.oldestOfBusiest().refuse(Reason.FULL, "the host has " + capacity + " unfinished handshakes");
        }
        Pending pending = new Pending(client, refuse);
        unfinished.add(pending.source, pending);
        return pending;
    }

    public void refuseAll(String reason) {
        for (Pending pending : unfinished.toList()) {
            pending.end();
            pending.refuse.accept(reason);
        }
    }

    static String sourceOf(InetSocketAddress client) {
        return AddressShares.sourceOf(NetUtil.toSocketAddressString(client));
    }

    /** At most a line in ten seconds, and ever fewer while a flood lasts, or it would fill the disk. */
    private void log(InetSocketAddress client, Disconnect cause) {
        long now = loop.ticker().nanoTime();
        boolean due = now - nextLog >= 0;
        nextLog = due ? now + LOG_NANOS : nextLog;
        if (!due || logLimiter.admit(cause.reason(), now / 1e9) == null) {
            unlogged++;
            return;
        }
        LoggerFactory.getLogger(PendingHandshakes.class)
                .warn(
                        "Refused a handshake from {}: {}{}",
                        NetUtil.toSocketAddressString(client),
                        cause,
                        unlogged == 0 ? "" : ". " + unlogged + " more were refused since the last such line");
        unlogged = 0;
    }

    /** One handshake. Only the first way in which it ends counts. */
    public final class Pending {
        public final InetSocketAddress client;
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
        public boolean end() {
            timeout.cancel(false);
            return unfinished.remove(source, this);
        }

        /** Logs a failure, after which the channel closes by itself. */
        public void failed(String why) {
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
