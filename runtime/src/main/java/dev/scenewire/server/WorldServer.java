package dev.scenewire.server;

import dev.scenewire.net.Transport;
import java.util.Objects;

/**
 * Serves many worlds on one port. A client names its world with {@code NetworkSettings.withWorld}; the factory makes it
 * on demand, a pool of threads ticks it, and it closes once it is empty. Any thread may call these methods.
 *
 * <p>A running server keeps the JVM alive. SIGTERM or Ctrl+C {@linkplain #drain drains} it, and the JVM waits for that.
 */
public final class WorldServer implements AutoCloseable {
    private final Services services;
    private final ServerLoop loop;
    private final Thread thread = new Thread(this::serve, "scenewire-server");
    private final Thread hook = new Thread(this::drainAndWait, "scenewire-shutdown");

    private WorldServer(Transport transport, Services services) {
        this.services = services;
        loop = new ServerLoop(transport, services);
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
        WorldServer server = new WorldServer(transport, Services.of(settings, factory));
        server.launch();
        return server;
    }

    /** Where it listens, with the port that it really got. */
    public String address() {
        return loop.address();
    }

    /** The latest figures, which trail by up to half a second. Once the server has stopped, they are final. */
    public ServerStats stats() {
        return loop.stats();
    }

    /**
     * Starts to shut down, and returns at once. Newcomers are refused, and each world runs its
     * {@link WorldRequest#onDrain} tasks. It goes on until it is empty, closes itself, or the deadline comes.
     */
    public void drain() {
        if (services.drain().begin()) {
            services.log()
                    .info("Draining: the worlds have " + services.settings().drainSeconds() + " s to finish");
        }
    }

    /** Waits until a drain or a close has ended every world and freed the port. */
    public void awaitStop() throws InterruptedException {
        if (services.workers().includeCurrentThread()) {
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
        services.drain().cutShort();
        if (!services.workers().includeCurrentThread()) {
            waitThroughInterrupts();
        }
    }

    private void launch() {
        // A thread would take this over from whichever starts it.
        thread.setDaemon(false);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            drain();
        }
        thread.start();
    }

    private void serve() {
        try {
            loop.run();
        } finally {
            removeHook();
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

    private void removeHook() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and is waiting for this thread.
        }
    }
}
