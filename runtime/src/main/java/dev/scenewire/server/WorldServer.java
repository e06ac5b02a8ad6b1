package dev.scenewire.server;

import dev.scenewire.internal.platform.Platform;
import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.config.ServerConfig;
import dev.scenewire.server.internal.hosting.DrainState;
import dev.scenewire.server.internal.hosting.WorkerPool;
import dev.scenewire.server.internal.monitoring.ServerLog;
import dev.scenewire.server.internal.routing.ServerLoop;
import java.util.Objects;

/**
 * Serves many worlds on one port. A client names its world with {@code NetworkSettings.withWorld}; the factory makes it
 * on demand, a pool of threads ticks it, and it closes once it is empty. Any thread may call these methods.
 *
 * <p>A running server keeps the JVM alive. SIGTERM or Ctrl+C {@linkplain #drain drains} it, and the JVM waits for that.
 */
public final class WorldServer implements AutoCloseable {
    private final float drainSeconds;
    private final WorkerPool workers;
    private final DrainState drain;
    private final ServerLog log = new ServerLog();
    private final ServerLoop loop;
    private final Thread thread = new Thread(this::serve, "scenewire-server");
    private Runnable removeHook = () -> {};

    private WorldServer(Transport transport, ServerConfig config, WorldFactory factory) {
        drainSeconds = config.drainSeconds();
        workers = new WorkerPool(config.threads());
        drain = new DrainState(drainSeconds);
        loop = new ServerLoop(
                transport, config, request -> factory.open(new WorldRequest(request)), workers, drain, log);
    }

    /** Starts a server with the default settings. */
    public static WorldServer start(Transport transport, WorldFactory factory) {
        return start(transport, ServerSettings.defaults(), factory);
    }

    /**
     * Listens on the transport, and returns at once.
     *
     * @throws java.io.UncheckedIOException where the address cannot be bound
     */
    public static WorldServer start(Transport transport, ServerSettings settings, WorldFactory factory) {
        Objects.requireNonNull(transport, "transport");
        Objects.requireNonNull(settings, "settings");
        Objects.requireNonNull(factory, "factory");
        WorldServer server = new WorldServer(transport, settings.toConfig(), factory);
        server.launch();
        return server;
    }

    /** Where it listens, with the port that it really got. */
    public String address() {
        return loop.address();
    }

    /** The latest figures, which trail by up to half a second. Once the server has stopped, they are final. */
    public ServerStats stats() {
        return ServerStats.from(loop.stats());
    }

    /**
     * Starts to shut down, and returns at once. Newcomers are refused, and each world runs its
     * {@link WorldRequest#onDrain} tasks. It goes on until it is empty, closes itself, or the deadline comes.
     */
    public void drain() {
        if (drain.begin()) {
            log.info("Draining: the worlds have " + drainSeconds + " s to finish");
        }
    }

    /** Waits until a drain or a close has ended every world and freed the port. */
    public void awaitStop() throws InterruptedException {
        if (workers.includeCurrentThread()) {
            throw new IllegalStateException("A world cannot wait for its own server to stop");
        }
        thread.join();
    }

    /**
     * Closes every world after its present tick, and waits until players are told, saves are written and the port is
     * free. Called from one of those worlds, it does not wait. Closing twice is harmless.
     */
    @Override
    public void close() {
        drain.cutShort();
        if (!workers.includeCurrentThread()) {
            waitThroughInterrupts();
        }
    }

    private void launch() {
        // A new thread would otherwise inherit the daemon flag of the thread that made it.
        thread.setDaemon(false);
        try {
            removeHook = Platform.threads().addShutdownHook("scenewire-shutdown", this::drainAndWait);
        } catch (IllegalStateException shuttingDown) {
            drain();
        }
        thread.start();
    }

    private void serve() {
        try {
            loop.run();
        } finally {
            removeHook.run();
        }
    }

    private void drainAndWait() {
        drain();
        waitThroughInterrupts();
    }

    /** The wait is bounded by the server's own limits, and saves depend on it. */
    private void waitThroughInterrupts() {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
