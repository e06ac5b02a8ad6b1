package dev.scenewire.server;

import dev.scenewire.net.Transport;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The server's own thread: it lets clients in, tends the worlds and publishes the figures, until a drain has ended. */
final class ServerLoop {
    /** A transport can only be polled. This is the most that it adds to a join. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private static final double PUBLISH_SECONDS = 0.1;

    private final Services services;
    private final Refusals refusals;
    private final Worlds worlds;
    private final Reception reception;
    private final String address;
    private Moment published = Moment.now();
    private boolean ended;
    private volatile ServerStats stats;

    /** Binds the port. */
    ServerLoop(Transport transport, Services services) {
        this.services = services;
        Tally totals = new Tally();
        refusals = new Refusals(totals, services.log());
        worlds = new Worlds(services, this::address, totals, refusals);
        reception = new Reception(transport, services.settings(), worlds, refusals);
        address = reception.address();
        stats = worlds.stats(0);
    }

    String address() {
        return address;
    }

    ServerStats stats() {
        return stats;
    }

    void run() {
        // Made once: a world may fill the heap for a moment, and only what runs inside a step survives that.
        Runnable[] steps = {reception::poll, worlds::tend, this::report, this::checkForEnd};
        while (!ended) {
            for (Runnable step : steps) {
                survive(step);
            }
            LockSupport.parkNanos(PAUSE_NANOS);
            if (Thread.interrupted()) {
                services.drain().cutShort();
            }
        }
        survive(worlds::abandon);
        survive(reception::close);
        services.workers().shutDown();
        refusals.summarise();
        stats = worlds.stats(0);
    }

    private void report() {
        if (published.secondsAgo() >= PUBLISH_SECONDS) {
            published = Moment.now();
            stats = worlds.stats(reception.handshakes());
        }
    }

    private void checkForEnd() {
        ended = services.drain().hasBegun() && worlds.haveEnded();
    }

    private void survive(Runnable step) {
        try {
            step.run();
        } catch (Throwable failure) {
            services.log().error("The server's thread goes on after a failure", failure);
        }
    }
}
