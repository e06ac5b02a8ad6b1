package dev.scenewire.server.internal.routing;

import dev.scenewire.internal.loop.TickMeter;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.config.ServerConfig;
import dev.scenewire.server.internal.connection.ConnectionRefuser;
import dev.scenewire.server.internal.connection.PendingConnections;
import dev.scenewire.server.internal.hosting.DrainState;
import dev.scenewire.server.internal.hosting.HostedWorld;
import dev.scenewire.server.internal.hosting.WorkerPool;
import dev.scenewire.server.internal.hosting.WorldOpener;
import dev.scenewire.server.internal.monitoring.ServerLog;
import dev.scenewire.server.internal.monitoring.ServerSample;
import dev.scenewire.server.internal.monitoring.StatsAccumulator;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The loop of the server's own thread. It accepts clients, watches the worlds and publishes the figures, until a drain
 * has ended.
 */
public final class ServerLoop {
    /** A transport can only be polled. The pause between polls is the most that polling adds to a join. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private static final double PUBLISH_SECONDS = 0.1;

    private final WorkerPool workers;
    private final DrainState drain;
    private final ServerLog log;
    private final TickMeter meter = new TickMeter(Platform.nanoTime());
    private final ConnectionRefuser refuser;
    private final WorldRouter router;
    private final PendingConnections pending;
    private final String address;
    private Stopwatch published = Stopwatch.start();
    private boolean ended;
    private volatile ServerSample stats;

    /** Binds the port. */
    public ServerLoop(
            Transport transport,
            ServerConfig config,
            WorldOpener opener,
            WorkerPool workers,
            DrainState drain,
            ServerLog log) {
        this.workers = workers;
        this.drain = drain;
        this.log = log;
        StatsAccumulator totals = new StatsAccumulator();
        refuser = new ConnectionRefuser(totals, log);
        router = new WorldRouter(
                config,
                name -> new HostedWorld(name, address(), config, opener, workers, drain, meter, log),
                workers,
                drain,
                totals,
                refuser,
                log);
        pending = new PendingConnections(transport, config, router::admit, refuser);
        address = pending.address();
        stats = sample(0);
    }

    public String address() {
        return address;
    }

    public ServerSample stats() {
        return stats;
    }

    public void run() {
        // Made once: a world may fill the heap for a moment, and an OutOfMemoryError is caught only inside a step.
        Runnable[] steps = {pending::poll, router::update, this::report, this::checkForEnd};
        while (!ended) {
            for (Runnable step : steps) {
                runGuarded(step);
            }
            LockSupport.parkNanos(PAUSE_NANOS);
            if (Thread.interrupted()) {
                drain.cutShort();
            }
        }
        runGuarded(router::abandon);
        runGuarded(pending::close);
        workers.shutDown();
        refuser.summarise();
        stats = sample(0);
    }

    private void report() {
        if (published.elapsedSeconds() >= PUBLISH_SECONDS) {
            published = Stopwatch.start();
            stats = sample(pending.handshakes());
        }
    }

    private ServerSample sample(int handshakes) {
        return router.stats(handshakes, meter.read(Platform.nanoTime()));
    }

    private void checkForEnd() {
        ended = drain.hasBegun() && router.haveEnded();
    }

    private void runGuarded(Runnable step) {
        try {
            step.run();
        } catch (Throwable failure) {
            log.error("The server's thread goes on after a failure", failure);
        }
    }
}
